import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { BrowserCamera } from '../../../../hardware/drivers/cameras/browser.ts';
import { simulatedClock } from '../../../../hardware/drivers/clock.ts';

const plain = (background, width = 160, height = 120) => sharp({ create: { width, height, channels: 3, background } });
const grey = (level, width?, height?) => plain({ r: level, g: level, b: level }, width, height).jpeg().toBuffer();
const GREY = await grey(128);
/** The page's clock has nothing to do with the table's. */
const PAGE_AHEAD = 777_000;

function started({ read = async () => {}, lender = 'browser' } = {}) {
  const clock = simulatedClock();
  const [frames, health, losses] = [[], [], []];
  const camera = new BrowserCamera(clock, lender, () => losses.push(clock.now()));
  camera.start({
    frame: (frame) => frames.push(frame) && read(),
    health: (news) => health.push(news.ok ? 'ok' : news.problem),
    end: () => expect.unreachable(),
  });
  const sentAt = (delay) => clock.now() + PAGE_AHEAD - delay;
  const send = ({ jpeg = GREY, sender = 'a', delay = 0, age = 0 } = {}) =>
    camera.receive({ jpeg, sender, sentAt: sentAt(delay), capturedAt: sentAt(delay) - age });
  const report = (sender, outage) => camera.report({ sender, sentAt: sentAt(0) }, outage);
  return { clock, camera, frames, health, losses, send, report };
}

describe("the browser's camera", () => {
  it('keeps only the newest frame while the reader is busy', async () => {
    let finish;
    const { frames, send } = started({ read: () => new Promise((resolve) => (finish = resolve)) });
    for (const level of [0, 80, 160, 240]) expect(await send({ jpeg: await grey(level) })).toBe('accepted');
    finish();
    await expect.poll(() => frames.map(({ data }) => data[0])).toEqual([0, 240]);
  });

  it('stamps a frame when it was captured, however long it was on its way, and drops the late ones', async () => {
    const { clock, frames, send } = started();
    for (const [wait, delay] of [
      [1000, 0],
      [1000, 500],
      [10, 600],
      [1990, 1500],
      [100, 0],
    ]) {
      clock.advance(wait);
      await send({ delay, age: 40 });
    }
    expect(frames.map(({ at }) => at)).toEqual([960, 1460, 4060]);
  });

  it("follows a page's clock that stood still while it slept", async () => {
    const { clock, frames, send } = started();
    await send();
    clock.advance(60_000);
    await send({ jpeg: await grey(90), delay: 55_000 });
    expect(frames.map(({ at }) => at)).toEqual([0, 60_000]);
  });

  it('takes 35 frames a second', async () => {
    const { clock, send } = started();
    for (let n = 0; n < 35; n++) expect(await send()).toBe('accepted');
    expect(await send()).toBe('too-fast');
    clock.advance(1000);
    expect(await send()).toBe('accepted');
  });

  it('takes only a whole JPEG of a sensible size, and sees its colours', async () => {
    const { frames, send } = started();
    const orange = plain({ r: 200, g: 60, b: 0 });
    const bad = [
      await grey(9, 2000, 1100),
      await grey(9, 9000, 2),
      GREY.subarray(0, 200),
      await orange.png().toBuffer(),
    ];
    for (const jpeg of bad) expect(await send({ jpeg })).toBe('unreadable');
    expect([await send({ jpeg: await orange.jpeg().toBuffer(), sender: 'b' }), frames.length]).toEqual(['accepted', 1]);
    const [red, green, blue] = frames[0].data.subarray(-3);
    expect(Math.hypot(red - 200, green - 60, blue)).toBeLessThan(3);
  });

  it('listens to one tab until that one stops', async () => {
    const { health, send, report } = started();
    await send();
    report('b', 'closed');
    expect([await send({ sender: 'b' }), health]).toEqual(['camera-taken', ['ok']]);
    report('a', 'hidden');
    expect(await send({ sender: 'b' })).toBe('accepted');
    expect(health).toEqual(['ok', expect.stringContaining('hidden'), 'ok']);
  });

  it.each(['unplugged', 'hidden', 'closed'])('still says %s when the report overtook frames', async (outage) => {
    const { clock, health, send, report } = started();
    await send();
    clock.advance(100);
    report('a', outage);
    for (const delay of [60, 30]) await send({ delay });
    clock.advance(20_000);
    expect(health).toEqual(['ok', expect.stringContaining(outage)]);
    await send();
    expect(health.at(-1)).toBe('ok');
  });

  it.each([
    ['browser', [/No page/, /^ok/, /stopped sending/, /unplugged/]],
    ['phone', [/No phone/, /^ok/, /No pictures are coming/, /unplugged/]],
  ])('says when no %s has come, and when it falls silent without a word', async (lender, said) => {
    const { clock, health, losses, send, report } = started({ lender });
    clock.advance(10_000);
    await send();
    clock.advance(3000);
    report('a', 'unplugged');
    clock.advance(60_000);
    expect(health).toEqual(said.map((words) => expect.stringMatching(words)));
    expect(losses).toEqual([10_000, 13_000, 13_000]);
  });

  it('says when the same frame comes for 40 s, has the page start again, and goes on with a new one', async () => {
    const { clock, health, send } = started();
    const receptions = [];
    for (let second = 0; second < 40; second++, clock.advance(1000)) receptions.push(await send());
    expect([health, receptions.filter((one) => one !== 'accepted')]).toEqual([
      ['ok', expect.stringContaining('frozen')],
      ['frozen'],
    ]);
    await send({ jpeg: await grey(90) });
    expect(health.at(-1)).toBe('ok');
  });
});
