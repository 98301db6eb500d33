// All that is known of a tray without a network: what moves, what is not the tray's own, and what has arrived.
import { median } from '../plane.ts';
import type { Frame, Point, Region, TrayCalibration } from '../types.ts';
import { changedBlocks } from './changes.ts';
import {
  blocksFrom,
  copyBlock,
  type Grid,
  gridFor,
  middleOfBlock,
  regionAround,
  type Sketch,
  sketchOf,
} from './sketch.ts';
import { type Soundness, SoundnessCheck } from './soundness.ts';

/**
 * The bare tray is remembered twice. Each memory takes in what keeps still for `ms`, unless it is within `clear` blocks
 * of a die. The quick one is for an onlooker, and learns only while nobody is at the dice. The slow one knows the tray
 * again when the onlooker has gone.
 */
const MEMORY = { quick: { ms: 120, clear: 1.5 }, slow: { ms: 3000, clear: 4 } } as const;
/** While nothing moves, only what is foreign is compared with them, and the rest this often. */
const REFRESH_MS = 500;
/** So small a share of the blocks is no hand or cup. */
const FEW = 0.03;
/** A block with a die in it has at least this share of the dice's contrast as its spread. */
const DIE_DETAIL = 0.05;
/** From above, a block that is this many times lighter or darker than the light explains has something plain on it. */
const COVERED = 1.3;

/** No die is lit as it was calibrated while the lightest cell is under this share of the dice's contrast. */
const DARK = 0.5;

export class Scene {
  readonly grid: Grid;
  soundness: Soundness = 'sound';
  /** The blocks that differ from the last sound frame, from the bare tray, and from the frame of the last look. */
  moved: readonly number[] = [];
  foreign: readonly number[] = [];
  changed: readonly number[] = [];
  /** One that has changed has come to rest, with detail in it that is not the tray's own. */
  arrived = false;
  /** Things have moved, and nothing since has been light enough to be a die. An empty tray may be dark by design. */
  dark = false;
  /** When the picture last differed from the frame before, even by a glitch. */
  movedAt = Number.NEGATIVE_INFINITY;
  private readonly check: SoundnessCheck;
  private sketch: Sketch;
  private sound: Sketch;
  private refreshedAt = Number.NEGATIVE_INFINITY;
  private looked: Sketch | null = null;
  private readonly bare: Readonly<Record<keyof typeof MEMORY, Sketch>>;
  private readonly stillSince: Float64Array;

  /** `tray` is the calibration as it was at the first frame. */
  constructor(
    frame: Frame,
    readonly tray: TrayCalibration,
  ) {
    this.check = new SoundnessCheck(tray);
    this.grid = gridFor(frame, tray.lens.side);
    this.sketch = this.sound = sketchOf(frame, this.grid);
    this.bare = { quick: sketchOf(frame, this.grid), slow: sketchOf(frame, this.grid) };
    this.stillSince = new Float64Array(this.sketch.means.length).fill(frame.at);
  }

  /** `dice` are the pixels at which dice are known to lie. `leftAlone` is unknown if none is in view. */
  take(frame: Frame, dice: readonly Point[], leftAlone?: boolean): void {
    const { at } = frame;
    const sketch = sketchOf(frame, this.grid);
    const differing = changedBlocks(this.sketch, sketch);
    if (differing.length > 0) this.movedAt = at;
    this.soundness = this.check.check(sketch, at);
    this.moved = [];
    if (this.soundness === 'sound') {
      this.moved = this.sound === this.sketch ? differing : changedBlocks(this.sound, sketch);
      this.sound = sketch;
      // From above, dice may be hidden under whatever is foreign.
      const few = FEW * sketch.means.length;
      const calm =
        this.moved.length <= few && (leftAlone ?? (this.tray.view === 'below' || this.foreign.length <= few));
      for (const block of this.moved) this.stillSince[block] = at;
      const due = at - this.refreshedAt >= REFRESH_MS;
      if (due) this.refreshedAt = at;
      if (calm) this.learn('quick', at, dice, due ? this.grid.blocks : this.foreign);
      if (due) this.learn('slow', at, dice, this.grid.blocks);
      const among = due || this.moved.length > 0 ? this.grid.blocks : this.foreign;
      this.foreign = this.unlike(this.bare.slow, this.unlike(this.bare.quick, among));
    }
    this.dark =
      (this.dark || this.moved.length > 0) && !sketch.cells.some((level) => level > DARK * this.tray.contrast);
    this.sketch = sketch;
    this.changed = this.looked ? changedBlocks(this.looked, sketch) : this.grid.blocks;
    this.arrived = this.changed.some(
      (block) =>
        sketch.spreads[block]! > DIE_DETAIL * this.tray.contrast &&
        !differing.includes(block) &&
        this.foreign.includes(block),
    );
  }

  /** Where a look must search to miss nothing new: all that changed, and the dice that are known. */
  regionToSearch(dice: readonly Point[]): Region {
    return regionAround(this.grid, [...this.changed.map((block) => middleOfBlock(this.grid, block)), ...dice], 1);
  }

  /** A look at a spoilt frame may have missed anything. */
  noteLook(): void {
    this.looked = this.soundness === 'sound' ? this.sketch : null;
    this.changed = [];
  }

  private learn(memory: keyof typeof MEMORY, at: number, dice: readonly Point[], among: readonly number[]): void {
    const { ms, clear } = MEMORY[memory];
    for (const block of among) {
      if (at - this.stillSince[block]! >= ms && blocksFrom(this.grid, block, dice) >= clear)
        copyBlock(this.sound, this.bare[memory], block);
    }
  }

  /** From below, the room's lamps light the ceiling and not the tray, so brightness alone says nothing there. */
  private unlike(bare: Sketch, among: readonly number[]): number[] {
    const patterned = changedBlocks(bare, this.sound, among);
    if (this.tray.view === 'below') return patterned;
    const ratio = (block: number): number => (this.sound.means[block]! + 1) / (bare.means[block]! + 1);
    const light = median(this.grid.sample.map(ratio));
    const plain = among.filter((block) => Math.max(ratio(block) / light, light / ratio(block)) > COVERED);
    return [...new Set([...patterned, ...plain])];
  }
}
