import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Those that start no browser, emulator, broker or reader: `npm run test:fast`. */
const FAST = [
  'test/{rules,odds,standings,table,present,throws,settings}/**/*.test.ts',
  'test/journal/{disk,history,released,restart,wall-clock}.test.ts',
  'test/mqtt/{board,home-assistant}.test.ts',
  'test/web/{addresses,admin,event-streams,pairing,panel-routes,promised,server,words}.test.ts',
  'test/{imports,docs,library}.test.ts',
];

/** The short files go last, so that no core is left idle while one long file finishes. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isFast = ({ project }: TestSpecification): number => Number(project.name === 'fast');
    return (await super.sort(files)).sort((one, other) => isFast(one) - isFast(other));
  }
}

export default defineConfig({
  test: {
    // Generous, since no test asserts speed and a Pi may be running them.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than a small machine has cores, since many files spend real time waiting for a device or a broker.
    maxWorkers: 3,
    sequence: { sequencer: SlowFirst },
    projects: [
      { extends: true, test: { name: 'fast', include: FAST } },
      { extends: true, test: { name: 'slow', include: ['test/**/*.test.ts'], exclude: FAST } },
    ],
  },
});
