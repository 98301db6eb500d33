// Watches a calibrated tray. Every frame is compared with earlier ones, few get a look, and throws are reported.
import type { Frame } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { glanceWillDo, PACE, paceOfLooks } from '../throws/attention.ts';
import { TIMES } from '../throws/times.ts';
import { inPlay } from '../throws/tracks.ts';
import type { Look, Sight, ThrowEvent } from '../throws/types.ts';
import { isSettled, NEW_WATCH, observe, type Watch } from '../throws/watch.ts';
import { evidenceOf } from '../vision/images.ts';
import { placeOf } from '../vision/lens.ts';
import type { SeenDie, TrayCalibration } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { type Fingerprint, fingerprintOf, isAlike, SPAN } from '../vision/watch/fingerprint.ts';
import { RepeatCheck } from '../vision/watch/repeats.ts';
import { Scene } from '../vision/watch/scene.ts';
import { CardSpotter } from './card-spotter.ts';

export interface ThrowWatcherOptions {
  readonly vision: Vision;
  /** The printed lines of the rule cards to look for. */
  readonly cards: readonly string[];
}

/** How things stand in the tray after the last frame. */
export interface TrayState {
  /** What lies there, with its evidence pooled. Right after a verdict, these are its dice. */
  readonly dice: readonly SeenDie[];
  /** The whole picture is black, burnt out or blank. */
  readonly blind: boolean;
  /** A throw awaits its verdict, so there is no time for other work. */
  readonly busy: boolean;
  readonly movedAt: number;
  /** Since when it has been still, with no die, hand or cup in it. Litter that may be a die is still in `dice`. */
  readonly emptySince: number | null;
}

export class ThrowWatcher {
  state: TrayState = { dice: [], blind: false, busy: false, movedAt: 0, emptySince: null };
  private readonly vision: Vision;
  private readonly cards: CardSpotter;
  private readonly repeats = new RepeatCheck();
  private watch: Watch = NEW_WATCH;
  private scene: Scene | null = null;
  private previous: Frame | null = null;
  /** The last frame that showed the dice that await a verdict. */
  private waitingIn: Frame | null = null;
  /** By the id of its track. */
  private prints = new Map<number, Fingerprint>();
  private lookedAt = Number.NEGATIVE_INFINITY;
  private glanced = false;

  constructor({ vision, cards }: ThrowWatcherOptions) {
    this.vision = vision;
    this.cards = new CardSpotter(vision, cards);
  }

  /** Rejects if the vision worker failed; the next frame then takes up where this one left off. */
  async see(frame: Frame, tray: TrayCalibration): Promise<TrayEvent[]> {
    if (this.repeats.isStale(frame)) return [];
    const scene = this.sceneOf(frame, tray);
    this.repeats.note(frame, scene.moving);
    const sight = await this.sightOf(frame, tray, scene);
    const { watch, events, about } = observe(this.watch, sight);
    // Dice that were snatched up are no longer in this frame, and whoever is must not be kept as their picture.
    const showing = about && about === this.watch.waiting?.dice ? this.waitingIn! : frame;
    if (watch.waiting !== this.watch.waiting) this.waitingIn = watch.waiting && frame;
    this.watch = watch;
    this.previous = frame;
    this.learn(frame, scene, sight);
    this.state = this.stateOf(scene, frame.at, about);
    if (events.length > 0) return Promise.all(events.map((event) => this.complete(event, showing)));
    return this.state.busy ? [] : this.cards.check(frame, watch.cover, scene.movedAt);
  }

  private sceneOf(frame: Frame, tray: TrayCalibration): Scene {
    const grid = this.scene?.grid;
    if (!this.scene || grid?.width !== frame.width || grid.height !== frame.height) {
      this.scene = new Scene(frame, tray);
      this.previous = null;
    }
    this.scene.take(frame);
    return this.scene;
  }

  private async sightOf(frame: Frame, tray: TrayCalibration, scene: Scene): Promise<Sight> {
    const { at } = frame;
    const tracks = this.watch.tracks.list;
    const same = tracks.filter(({ id, die }) => isAlike(this.prints.get(id)!, fingerprintOf(frame, die, SPAN.face)));
    const hidden = tracks.filter((track) => !same.includes(track) && scene.hides(track.die.centre));
    const hints = {
      changed: scene.changed.length > 0,
      arrived: scene.arrived,
      still: scene.stillFor > 0,
      glanced: this.glanced,
      sparse: at - (this.previous?.at ?? at) >= PACE.brisk,
      disturbed: inPlay(this.watch.tracks).some((track) => !same.includes(track)),
    };
    const pace = Math.max(paceOfLooks(this.watch, hints, at), scene.soundness === 'sound' ? 0 : PACE.brisk);
    const due = scene.soundness !== 'blind' && at - this.lookedAt >= pace;
    const look = due ? await this.look(frame, tray, scene, glanceWillDo(this.watch, hints)) : null;
    const dice = (look?.dice ?? inPlay(this.watch.tracks).map(({ die }) => die)).map(({ centre }) => centre);
    const calm = isSettled(this.watch) && !hints.disturbed;
    const exposed = !calm && scene.isExposed();
    return {
      at,
      look,
      current: scene.changed.length === 0,
      spoilt: scene.soundness !== 'sound',
      moving: scene.moving,
      exposed,
      clear: exposed && scene.isSharp(dice),
      crowded: !calm && dice.length > 0 && scene.isCrowded(dice),
      stillFor: scene.stillFor,
      unchanged: same.map(({ id }) => id),
      hidden: hidden.map(({ id }) => id),
    };
  }

  private async look(frame: Frame, tray: TrayCalibration, scene: Scene, glance: boolean): Promise<Look> {
    const known = this.watch.tracks.list.map(({ die }) => die.centre);
    // A die that one search overlooked must get another chance, though it has not moved.
    const whole = scene.changed.length === 0 && inPlay(this.watch.tracks).length < 2;
    const { dice, cover } = await this.vision.run(
      'readTray',
      frame,
      tray,
      whole ? undefined : [scene.regionToSearch(known)],
      glance,
    );
    this.lookedAt = frame.at;
    this.glanced = glance;
    scene.noteLook();
    const { previous } = this;
    const layBefore = (die: SeenDie): boolean =>
      previous !== null &&
      isAlike(fingerprintOf(previous, die, SPAN.withEdges), fingerprintOf(frame, die, SPAN.withEdges));
    return {
      cover,
      // The lens is refitted after each throw, which must not seem to move a die.
      dice: dice.map((die) => ({
        ...die,
        place: placeOf(scene.tray.lens, die.centre),
        since: layBefore(die) ? previous!.at : frame.at,
      })),
    };
  }

  /** Keeps how the dice and the tray look now, to compare later frames with. */
  private learn(frame: Frame, scene: Scene, { at, spoilt, unchanged, current }: Sight): void {
    const { tracks, empty, cover } = this.watch;
    this.prints = new Map(
      tracks.list.map(({ id, die, foundAt }) => {
        const stale = foundAt === at && !unchanged.includes(id) && !spoilt;
        return [id, (stale ? undefined : this.prints.get(id)) ?? fingerprintOf(frame, die, SPAN.face)];
      }),
    );
    if (spoilt) return;
    if (empty) scene.remember([]);
    else if (current && !cover && isSettled(this.watch)) scene.remember(inPlay(tracks).map(({ die }) => die.centre));
  }

  private stateOf(scene: Scene, at: number, judged?: readonly SeenDie[]): TrayState {
    const { tracks, told, empty, cover } = this.watch;
    const movedAt = Math.max(0, scene.movedAt);
    return {
      dice: judged ?? (empty ? tracks.list : inPlay(tracks)).map(({ die }) => die),
      blind: scene.soundness === 'blind',
      busy: told === 'landing' && !cover && scene.stillFor < TIMES.doubt,
      movedAt,
      emptySince: empty ? Math.max(this.state.emptySince ?? at, movedAt) : null,
    };
  }

  private async complete(event: ThrowEvent, frame: Frame): Promise<TrayEvent> {
    if (event.kind === 'landing' || event.kind === 'cleared') return event;
    const { dice } = this.state;
    // The letters on a rule card can pass for dice that are hard to read.
    const doubted = dice.every(({ flaw }) => flaw !== null);
    if (doubted && (await this.cards.isLying(frame).catch(() => false))) return { kind: 'cleared', at: event.at };
    // What may be no die may be a bit of somebody's face.
    const pictured = dice.slice(0, 2).filter(({ flaw }) => flaw !== 'doubtful');
    if (event.kind === 'refused' || pictured.length === 0) return event;
    // A throw without its picture is still a throw.
    const evidence = await evidenceOf(frame, pictured).catch(() => undefined);
    return { ...event, ...(evidence && { evidence }) };
  }
}
