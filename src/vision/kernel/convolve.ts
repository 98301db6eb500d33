// AssemblyScript, built to WebAssembly SIMD. opencv-wasm has no SIMD, and its dnn is too slow for a Pi.

/**
 * One row of a convolution over float32 pixels with interleaved channels. Each output pixel reads `rows` runs of
 * `run` floats, `pitch` bytes apart; the next pixel's begin `step` bytes further on. Weights come in blocks of eight
 * filters: eight biases, then eight weights for each float read. Results are raised to `floor`.
 * It works on four pixels at a time, so it may read, but never writes, three pixels past the end.
 */
export function convolveRow(
  input: usize,
  output: usize,
  weights: usize,
  pixels: i32,
  filters: i32,
  rows: i32,
  run: i32,
  pitch: i32,
  step: i32,
  floor: f32,
): void {
  const least = f32x4.splat(floor);
  const next = filters << 2;
  for (let x = 0; x < pixels; x += 4) {
    let w = weights;
    for (let filter = 0; filter < filters; filter += 8) {
      let a0 = v128.load(w);
      let a1 = v128.load(w, 16);
      let b0 = a0;
      let b1 = a1;
      let c0 = a0;
      let c1 = a1;
      let d0 = a0;
      let d1 = a1;
      w += 32;
      for (let row = 0; row < rows; row++) {
        let p = input + x * step + row * pitch;
        for (const end = p + (run << 2); p < end; p += 4, w += 32) {
          const w0 = v128.load(w);
          const w1 = v128.load(w, 16);
          let v = v128.load32_splat(p);
          a0 = f32x4.add(a0, f32x4.mul(v, w0));
          a1 = f32x4.add(a1, f32x4.mul(v, w1));
          v = v128.load32_splat(p + step);
          b0 = f32x4.add(b0, f32x4.mul(v, w0));
          b1 = f32x4.add(b1, f32x4.mul(v, w1));
          v = v128.load32_splat(p + 2 * step);
          c0 = f32x4.add(c0, f32x4.mul(v, w0));
          c1 = f32x4.add(c1, f32x4.mul(v, w1));
          v = v128.load32_splat(p + 3 * step);
          d0 = f32x4.add(d0, f32x4.mul(v, w0));
          d1 = f32x4.add(d1, f32x4.mul(v, w1));
        }
      }
      const out = output + x * next + (filter << 2);
      put(out, a0, a1, least);
      if (x + 1 < pixels) put(out + next, b0, b1, least);
      if (x + 2 < pixels) put(out + 2 * next, c0, c1, least);
      if (x + 3 < pixels) put(out + 3 * next, d0, d1, least);
    }
  }
}

function put(out: usize, low: v128, high: v128, least: v128): void {
  v128.store(out, f32x4.pmax(low, least));
  v128.store(out, f32x4.pmax(high, least), 16);
}
