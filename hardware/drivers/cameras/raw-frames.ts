/** Cuts a stream of bytes into frames of `size` bytes, which all come in the same buffer. A torn last frame is dropped. */
export async function* rawFrames(stream: AsyncIterable<Buffer>, size: number): AsyncGenerator<Uint8Array> {
  const frame = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of stream) {
    for (let used = 0; used < chunk.length; ) {
      const copied = chunk.copy(frame, filled, used);
      used += copied;
      filled += copied;
      if (filled < size) continue;
      yield frame;
      filled = 0;
    }
  }
}
