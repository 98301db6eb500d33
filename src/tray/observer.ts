// Turns frames into what they tell of the dice. Every frame is compared with earlier ones, and few get a look.
import type { Frame } from '../ports/devices.ts';
import { glanceWillDo, PACE, paceOfLooks } from '../throws/attention.ts';
import { coverAt } from '../throws/surroundings.ts';
import { TIMES } from '../throws/times.ts';
import { follow, inPlay, NO_TRACKS, type Tracks } from '../throws/tracks.ts';
import type { Look, Sight } from '../throws/types.ts';
import { placeOf } from '../vision/lens.ts';
import type { Point, SeenDie, TrayCalibration } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { type Fingerprint, fingerprintOf, isAlike, SPAN } from '../vision/watch/fingerprint.ts';
import { RepeatCheck } from '../vision/watch/repeats.ts';
import { Scene } from '../vision/watch/scene.ts';
import { middleOfBlock } from '../vision/watch/sketch.ts';
import { Steadier } from './steadier.ts';

export class Observer {
  tracks: Tracks = NO_TRACKS;
  /** Null until there has been a frame. */
  scene: Scene | null = null;
  /** The last frame that was taken in, steadied. */
  frame: Frame | null = null;
  /** The camera is moving too much for any frame to be of use. */
  shaken = false;
  /** The last look found a hand or a cup at a die, or no die where something had arrived. */
  handled = false;
  private readonly steadier: Steadier;
  private readonly repeats = new RepeatCheck();
  private position = 0;
  private blocks: readonly Point[] = [];
  /** By the id of its track. */
  private prints = new Map<number, Fingerprint>();
  private lookedAt = Number.NEGATIVE_INFINITY;
  private stillAt = Number.NEGATIVE_INFINITY;
  private glanced = false;

  constructor(private readonly vision: Vision) {
    this.steadier = new Steadier(vision);
  }

  /** False for a frame that was passed over. `settled` says that both dice have had their verdict. */
  async see(raw: Frame, tray: TrayCalibration, settled: boolean): Promise<boolean> {
    if (this.repeats.isStale(raw)) return false;
    const frame = await this.steadier.steady(raw, this.scene);
    this.shaken = frame === null;
    const scene = this.sceneOf(frame ?? raw, tray, settled);
    this.repeats.note(raw, scene.moved.length > 0);
    if (!frame) return false;
    const sight = await this.sightOf(frame, tray, scene, settled);
    this.tracks = follow(this.tracks, sight);
    this.frame = frame;
    this.prints = new Map(
      this.tracks.list.map(({ id, die, foundAt }) => {
        const stale = foundAt === frame.at && !sight.unchanged.includes(id) && !sight.spoilt;
        return [id, (stale ? undefined : this.prints.get(id)) ?? fingerprintOf(frame, die, SPAN.face)];
      }),
    );
    return true;
  }

  private sceneOf(frame: Frame, tray: TrayCalibration, settled: boolean): Scene {
    const { position } = this.steadier;
    if (
      this.scene?.grid.width !== frame.width ||
      this.scene.grid.height !== frame.height ||
      position !== this.position
    ) {
      this.scene = new Scene(frame, this.scene?.tray.lens.width === frame.width ? this.scene.tray : tray);
      const [grid, lens] = [this.scene.grid, this.scene.tray.lens];
      this.blocks = grid.blocks.map((block) => placeOf(lens, middleOfBlock(grid, block)));
      [this.frame, this.position] = [null, position];
    }
    const lying = this.tracks.list.filter(({ seen, litter }) => seen !== 'no' && !litter);
    this.scene.take(
      frame,
      lying.map(({ die }) => die.centre),
      lying.length > 1 ? settled && !this.handled : this.handled ? false : undefined,
    );
    return this.scene;
  }

  private async sightOf(frame: Frame, tray: TrayCalibration, scene: Scene, settled: boolean): Promise<Sight> {
    const { at } = frame;
    const dice = inPlay(this.tracks);
    const same = this.tracks.list.filter(({ id, die }) =>
      isAlike(this.prints.get(id)!, fingerprintOf(frame, die, SPAN.face)),
    );
    const still = scene.movedAt < at;
    if (still) this.stillAt = at;
    const hints = {
      changed: scene.changed.length > 0,
      arrived: scene.arrived,
      still,
      stirred: !still && at - this.stillAt <= TIMES.throw,
      glanced: this.glanced,
      sparse: at - (this.frame?.at ?? at) >= PACE.brisk,
      disturbed: dice.some((track) => !same.includes(track)),
      settled,
      handled: this.handled,
    };
    const pace = Math.max(paceOfLooks(dice, hints, at), scene.soundness === 'sound' ? 0 : PACE.brisk);
    const due = scene.soundness !== 'blind' && at - this.lookedAt >= pace;
    const look = due ? await this.look(frame, tray, scene, glanceWillDo(dice, hints)) : null;
    if (look) {
      const covers = look.dice.map(({ place }) => coverAt(look, place));
      const covered = covers.some((cover) => cover && (cover.hand > 0.5 || (cover.cup > 0.5 && tray.view === 'below')));
      this.handled = covered || (hints.arrived && look.dice.length === 0);
    }
    return {
      at,
      view: tray.view,
      look,
      current: scene.changed.length === 0,
      spoilt: scene.soundness !== 'sound',
      blocks: this.blocks,
      moved: scene.moved,
      foreign: scene.foreign,
      unchanged: same.map(({ id }) => id),
    };
  }

  private async look(frame: Frame, tray: TrayCalibration, scene: Scene, glance: boolean): Promise<Look> {
    const known = this.tracks.list.filter(({ seen }) => seen !== 'no').map(({ die }) => die.centre);
    // A die that one search overlooked must get another chance, though it has not moved.
    const whole = scene.changed.length === 0 && inPlay(this.tracks).length < 2;
    const regions = whole ? undefined : [scene.regionToSearch(known)];
    const { dice, covers } = await this.vision.run('readTray', frame, tray, regions, glance);
    this.lookedAt = frame.at;
    this.glanced = glance;
    scene.noteLook();
    const previous = this.frame;
    const layBefore = (die: SeenDie): boolean =>
      previous !== null &&
      isAlike(fingerprintOf(previous, die, SPAN.withEdges), fingerprintOf(frame, die, SPAN.withEdges));
    // The lens is refitted after each throw, which must not seem to move a die.
    const { lens } = scene.tray;
    return {
      covers: covers.map(({ centre, ...cover }) => ({ ...cover, place: placeOf(lens, centre) })),
      dice: dice.map((die) => ({
        ...die,
        place: placeOf(lens, die.centre),
        since: layBefore(die) ? previous!.at : frame.at,
      })),
    };
  }
}
