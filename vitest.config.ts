import { defineConfig } from 'vitest/config';

/** Those that start no browser, emulator, broker or reader: `npm run test:fast`. */
const FAST = [
  'test/{rules,odds,standings,table,present,throws,settings}/**/*.test.ts',
  'test/journal/{disk,history,released,restart,wall-clock}.test.ts',
  'test/mqtt/{board,home-assistant}.test.ts',
  'test/web/{addresses,admin,event-streams,pairing,panel-routes,promised,server,words}.test.ts',
  'test/{imports,docs,library}.test.ts',
];

export default defineConfig({
  test: {
    // Generous, since no test asserts speed and a Pi may be running them.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'fast', include: FAST } },
      { extends: true, test: { name: 'slow', include: ['test/**/*.test.ts'], exclude: FAST } },
    ],
  },
});
