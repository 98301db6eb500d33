// Games in brief, remembered until their file changes. Replaying thousands takes a while, so they are kept on disk
// too. That file is no record: it may be deleted, and one that cannot be read or written is done without.
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { PACKAGE } from '../package-file.ts';
import { gameFile, summariesFile } from './folder.ts';
import type { PastGame } from './history-types.ts';
import { decodeLine, encodeLine } from './lines.ts';

const SUMMARIES_FORMAT = 1;

/** Fewer games than this are replayed sooner than the file is read or written. */
export const WORTH_KEEPING = 100;

/** Null for a file that nothing can be made of. */
type Brief = PastGame | 'later' | null;

interface Known {
  readonly stamp: string;
  readonly summary: Brief | Promise<Brief>;
}

export class Summaries {
  private readonly known = new Map<number, Known>();
  private loading?: Promise<void>;
  private unsaved = 0;

  constructor(
    private readonly data: string,
    private readonly summarize: (game: number) => Promise<Brief>,
  ) {}

  /** Readers who ask together share one replay. */
  async of(game: number): Promise<Brief> {
    const { size, mtimeMs } = statSync(gameFile(this.data, game));
    const stamp = `${SUMMARIES_FORMAT} ${PACKAGE.version} ${size} ${mtimeMs}`;
    if (this.known.get(game)?.stamp !== stamp) {
      const summary = this.summarize(game);
      summary.catch(() => this.known.delete(game));
      this.known.set(game, { stamp, summary });
      this.unsaved++;
    }
    return this.known.get(game)!.summary;
  }

  load(): Promise<void> {
    this.loading ??= this.read().catch(() => {});
    return this.loading;
  }

  /** `games` are all that there are. Nothing is kept of one that has been deleted. */
  async save(games: readonly number[]): Promise<void> {
    const present = new Set(games);
    const gone = [...this.known.keys()].filter((game) => !present.has(game));
    for (const game of gone) this.known.delete(game);
    if (this.unsaved < WORTH_KEEPING && gone.length === 0) return;
    this.unsaved = 0;
    const file = summariesFile(this.data);
    const partial = `${file}.${process.pid}`;
    await (games.length < WORTH_KEEPING
      ? rm(file, { force: true })
      : pipeline(this.lines(), createWriteStream(partial)).then(() => rename(partial, file))
    ).catch(() => rm(partial, { force: true }).catch(() => {}));
  }

  private async read(): Promise<void> {
    for await (const line of createInterface(createReadStream(summariesFile(this.data)))) {
      const kept = decodeLine(line) as (Known & { game: number }) | null;
      if (kept && !this.known.has(kept.game)) this.known.set(kept.game, kept);
    }
  }

  private async *lines(): AsyncGenerator<string> {
    for (const [game, { stamp, summary }] of this.known) yield encodeLine({ game, stamp, summary: await summary });
  }
}
