import { expect, test, vi } from 'vitest';
import { isLoopback, urlOf } from '../../src/web/addresses.ts';

const interfaces = vi.hoisted(() => ({ lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }] }));
vi.mock('node:os', async (original) => ({ ...(await original<object>()), networkInterfaces: () => interfaces }));

test('a table that listens everywhere gives out its network address, once it has one', () => {
  expect(urlOf('0.0.0.0', 8021)).toBe('http://127.0.0.1:8021/');
  Object.assign(interfaces, { wlan0: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }] });
  expect([urlOf('0.0.0.0', 8021), urlOf('::', 80)]).toEqual(['http://192.0.2.7:8021/', 'http://192.0.2.7:80/']);
  expect(urlOf('::1', 8021)).toBe('http://[::1]:8021/');
});

test('loopback is told from what looks like it', () => {
  const local = ['127.0.0.1', '::1', '[::1]', '::ffff:127.0.0.1', 'localhost'];
  const other = ['', '0.0.0.0', '::', '192.0.2.7', '::ffff:192.0.2.7', '127.0.0.1.example'];
  expect([...local, ...other].filter(isLoopback)).toEqual(local);
});
