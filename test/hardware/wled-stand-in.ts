// Takes the place of a WLED controller, on loopback. It decodes DDP as WLED does, and ignores what WLED would ignore.
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import type { Pixel } from '../../src/ports/devices.ts';

export async function pretendWled() {
  let socket: Socket | undefined;
  const wled = {
    port: 0,
    url: '',
    packets: [] as Buffer[],
    /** What the strip shows. */
    pixels: [] as Pixel[],
    async switchOn(host = '127.0.0.1') {
      socket = createSocket('udp4').on('message', receive).bind(wled.port, host);
      await once(socket, 'listening');
      wled.port = socket.address().port;
      wled.url = `wled://${host}:${wled.port}`;
    },
    switchOff() {
      socket?.close();
      socket = undefined;
      wled.pixels = [];
    },
  };

  function receive(packet: Buffer) {
    wled.packets.push(packet);
    const [flags, , type, destination] = packet;
    const [offset, length] = [packet.readUInt32BE(4), packet.readUInt16BE(8)];
    if (flags !== 0x41 || type !== 0x0b || destination !== 1 || packet.length !== 10 + length) return;
    wled.pixels = [...wled.pixels];
    for (let i = 0; i < length; i += 3)
      wled.pixels[(offset + i) / 3] = [packet[10 + i], packet[11 + i], packet[12 + i]];
  }

  await wled.switchOn();
  onTestFinished(wled.switchOff);
  return wled;
}
