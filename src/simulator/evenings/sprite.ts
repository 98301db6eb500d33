// A thing traced once, and then only moved and scaled. Tracing every frame would make an evening take an hour.
import type { Picture, Point, Region } from '../../vision/types.ts';
import { yuvOf } from '../i420.ts';
import type { Build } from '../random-builds/builds.ts';
import { add } from '../random-builds/poses.ts';
import { project } from '../render/optics.ts';
import type { Solid } from '../render/ray.ts';
import { drawSolids } from '../render/stage.ts';
import type { Vec3 } from '../scene.ts';

export interface Tracing {
  /** Where the solids are, on the table. */
  readonly home: Vec3;
  /** How many millimetres they reach from there. */
  readonly reach: number;
  /** Above 1, it is traced that much coarser and through clear glass, as what is only seen in motion or out of focus can be. */
  readonly step?: number;
  /** It lies on the glass, so the glass's haze and glints show over it. */
  readonly dirty?: boolean;
}

export class Sprite {
  private readonly build: Build;
  private readonly home: Vec3;
  /** The part of the frame that it was traced in, and how many of the frame's pixels one of its own covers. */
  private readonly region: Region;
  private readonly step: number;
  /** Four to a pixel: its own Y, U and V, and the share of what is behind it that still shows. */
  private readonly pixels: Float32Array;
  /** For each row, the first column that it touches and the one after the last. */
  private readonly spans: Int32Array;

  constructor(build: Build, solids: readonly Solid[], { home, reach, step = 1, dirty = false }: Tracing) {
    this.build = build;
    this.home = home;
    const middle = this.pixelOf(home);
    const half = Math.ceil((reach * this.widthAt(home)) / step);
    const size = 2 * half;
    const [left, top] = [Math.round(middle.x) - half * step, Math.round(middle.y) - half * step];
    const { axis, focal, barrel } = build.optics;
    const optics = {
      ...build.optics,
      ...{ width: size, height: size, focal: focal / step, barrel: reach > 100 ? 0 : barrel },
      axis: { x: (axis.x - left) / step, y: (axis.y - top) / step },
    };
    const [onBlack, onWhite] = [0, 1].map((level) => {
      const light = new Float32Array(3 * size * size).fill(level);
      drawSolids({ width: size, height: size, light }, optics, solids, step > 1 ? 0 : build.scatter);
      return light;
    }) as [Float32Array, Float32Array];
    this.step = step;
    this.region = { left, top, width: size, height: size };
    this.pixels = new Float32Array(4 * size * size);
    this.spans = new Int32Array(2 * size);
    for (let i = 0; i < size * size; i++) {
      const [column, row] = [i % size, Math.floor(i / size)];
      const behind = onWhite[3 * i]! - onBlack[3 * i]!;
      this.pixels[4 * i + 3] = behind;
      if (behind > 0.998) continue;
      if (dirty) this.soil(onBlack, i, behind, { x: left + column * step, y: top + row * step });
      yuvOf(onBlack, 3 * i, 255, this.pixels, 4 * i);
      if (this.spans[2 * row + 1] === 0) this.spans[2 * row] = column;
      this.spans[2 * row + 1] = column + 1;
    }
  }

  /** Draws it at `place` on the planes of an i420 frame. With no `light` of its own, it is a shadow. */
  draw({ width, height, data }: Picture, place: Vec3, opacity = 1, light = opacity): void {
    const { region, pixels, spans } = this;
    const bytes = new Uint8ClampedArray(data.buffer);
    const [from, to] = [this.pixelOf(this.home), this.pixelOf(place)];
    const zoom = this.widthAt(place) / this.widthAt(this.home);
    const scale = zoom * this.step;
    const [left, top] = [to.x + (region.left - from.x) * zoom, to.y + (region.top - from.y) * zoom];
    const [chroma, plane] = [width * height, (width * height) >> 2];
    const bottom = Math.min(height, top + (region.height - 1) * scale);
    for (let y = Math.max(0, Math.ceil(top)) | 0; y < bottom; y++) {
      const row = Math.round((y - top) / scale);
      const end = Math.min(width, left + (spans[2 * row + 1]! - 0.51) * scale) | 0;
      for (let x = Math.max(0, Math.ceil(left + (spans[2 * row]! - 0.49) * scale)) | 0; x < end; x++) {
        const i = 4 * (row * region.width + (((x - left) / scale + 0.5) | 0));
        const shows = 1 - opacity * (1 - pixels[i + 3]!);
        bytes[y * width + x] = bytes[y * width + x]! * shows + light * pixels[i]!;
        if ((x | y) & 1) continue;
        const u = chroma + ((y * width) >> 2) + (x >> 1);
        const v = u + plane;
        bytes[u] = 128 + (bytes[u]! - 128) * shows + light * pixels[i + 1]!;
        bytes[v] = 128 + (bytes[v]! - 128) * shows + light * pixels[i + 2]!;
      }
    }
  }

  /** What is behind it has the glass's light on it already. */
  private soil(light: Float32Array, pixel: number, behind: number, { x, y }: Point): void {
    const { dirt } = this.build;
    for (let channel = 0; channel < 3; channel++) {
      const haze = dirt.light[3 * (y * dirt.width + x) + channel] ?? 0;
      light[3 * pixel + channel]! += haze * (1 - behind - 0.7 * light[3 * pixel + channel]!);
    }
  }

  /** The lens's distortion is only right inside the frame. */
  private pixelOf(position: Vec3): Point {
    const { optics, dimensions } = this.build;
    const far = Math.hypot(position[0], position[1]) > dimensions.trayWidth;
    return project(
      far ? { ...optics, barrel: 0 } : optics,
      this.build.asDrawn({ position, rotation: [0, 0, 0, 1] }).position,
    );
  }

  /** How many pixels a millimetre covers at that height. */
  private widthAt([, , z]: Vec3): number {
    const [a, b] = [0, 1].map((x) => this.pixelOf(add([0, 0, z], [x, x, 0])));
    return Math.hypot(a!.x - b!.x, a!.y - b!.y) / Math.SQRT2;
  }
}
