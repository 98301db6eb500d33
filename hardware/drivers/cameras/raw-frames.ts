import { type OnReadOpts, Socket, type SocketConstructorOpts } from 'node:net';
import type { Readable } from 'node:stream';

/**
 * Cuts a child's output into frames of `size` bytes, which all come in the same buffer. A torn last frame is dropped.
 * Begin in the tick that started the child, before anything has been read.
 */
export async function* rawFrames(output: Readable, size: number): AsyncGenerator<Uint8Array> {
  const frame = new Uint8Array(size);
  let filled = 0;
  let whole = false;
  let wake = (): void => {};
  const socket = reopened(output, {
    buffer: () => frame.subarray(filled),
    callback(count: number): boolean {
      filled = (filled + count) % size;
      whole = filled === 0;
      if (whole) wake();
      return !whole;
    },
  });
  // A broken pipe is explained by how the child ended.
  socket.on('error', () => {}).on('close', () => wake());
  try {
    while (!socket.destroyed) {
      whole = false;
      await new Promise<void>((resolve) => {
        wake = resolve;
        socket.resume();
      });
      if (whole) yield frame;
    }
  } finally {
    socket.destroy();
  }
}

/**
 * Node reads a child's output into a new buffer each time, and at a camera's rate those force a full collection every
 * second. Only a socket that is made with `onread` fills a buffer of ours, so the pipe's handle is moved to one.
 */
function reopened(output: Readable, onread: OnReadOpts): Socket {
  const inner = output as Readable & { _handle: { reading: boolean; readStop(): void } | null };
  const handle = inner._handle!;
  handle.readStop();
  handle.reading = false;
  inner._handle = null;
  const socket = new Socket({ handle, onread } as SocketConstructorOpts);
  output.on('close', () => socket.destroy());
  return socket.on('close', () => output.destroy());
}
