import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Vision } from '../../src/vision/vision.ts';
import { scratch } from '../support/cli.ts';

const UNRELIABLE = `
  import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', ({ job }) => {
    if (job === 'exit') process.exit(7);
    if (job === 'throw') throw new Error('out of memory');
    while (job === 'hang');
    parentPort.postMessage({ result: threadId });
  });`;

describe('the vision worker', () => {
  it.each([
    ['exit', 'status 7', 60_000],
    ['throw', 'out of memory', 60_000],
    ['hang', 'no answer', 4000],
  ])('is replaced after it does "%s", and the jobs behind it are done', async (job, cause, patienceMs) => {
    const script = join(scratch(), 'worker.mjs');
    writeFileSync(script, UNRELIABLE);
    const vision = new Vision({ script, patienceMs });
    const [before, failed, after] = await Promise.allSettled(['ready', job, 'ready'].map((name) => vision.run(name)));
    await vision.close();
    expect(failed.reason.message).toContain(cause);
    expect(after.value).toBeGreaterThan(before.value);
  });

  it('gives each job its own frame, and pictures that later jobs leave alone', async () => {
    const vision = new Vision();
    const frames = [4, 2, 6].map((width) => ({
      width,
      height: 2,
      format: 'rgb',
      data: new Uint8Array(6 * width).fill(width),
    }));
    const pictures = await Promise.all(frames.map((frame) => vision.run('picture', frame)));
    await vision.close();
    expect(pictures).toEqual(frames);
  });
});
