// Decides what is said aloud, and when. It never lags the game: a line that play has overtaken is dropped.
import type { TableEvent, TableState } from '../api/table.ts';
import type { Language } from '../language.ts';
import type { Line, LineKind } from './lines.ts';
import { type NamesAndRules, narrate } from './narration.ts';
import { promptFor } from './prompt.ts';

/** The speaker on the Pi, or a browser's speech. */
export interface Speech {
  /** Settles once the line is spoken or cut short, and never rejects. */
  say(text: string, language: Language): Promise<void>;
  silence(): void;
}

interface Call {
  readonly line: Line;
  readonly since: number;
  readonly isPrompt: boolean;
}

/** Still worth hearing after the next throw has landed. */
const LASTING: readonly LineKind[] = ['mexico', 'loss', 'out', 'win', 'last-round', 'notice'];

/** News that has waited longer than this is no longer news. */
export const STALE_MS = 6000;

export class Caller {
  private language: Language | null = null;
  private waiting: Call[] = [];
  private speaking: Call | null = null;
  /** The prompt that was called last, unless there has been news since. */
  private prompted: string | null = null;

  constructor(
    private readonly speech: Speech,
    private readonly now: () => number,
  ) {}

  /** Null switches the caller off, which is how it starts. */
  speakIn(language: Language | null): void {
    if (language === this.language) return;
    this.language = language;
    this.prompted = null;
    this.drop(() => true);
  }

  /** Give it every event, as it comes. */
  hear(event: TableEvent, table: NamesAndRules): void {
    const lines = narrate(event, table).filter(({ speech }) => speech);
    if (!this.language || lines.length === 0) return;
    const startsAfresh = event.event === 'started' || lines[0]!.kind === 'mend';
    this.drop(({ line }) => startsAfresh || !LASTING.includes(line.kind));
    this.prompted = null;
    this.waiting.push(...lines.map((line) => ({ line, since: this.now(), isPrompt: false })));
    this.speakNext();
  }

  /** Give it every state, after the events that led to it. */
  follow(state: TableState): void {
    const line = promptFor(state);
    if (!this.language || line.texts.en === this.prompted) return;
    this.prompted = line.texts.en;
    this.drop(({ isPrompt }) => isPrompt);
    if (line.speech) this.waiting.push({ line, since: this.now(), isPrompt: true });
    this.speakNext();
  }

  private drop(overtaken: (call: Call) => boolean): void {
    this.waiting = this.waiting.filter((call) => !overtaken(call));
    if (!this.speaking || !overtaken(this.speaking)) return;
    this.speaking = null;
    this.speech.silence();
  }

  private speakNext(): void {
    if (this.speaking || !this.language) return;
    // A prompt holds until the state changes, however long it has waited.
    this.waiting = this.waiting.filter(({ isPrompt, since }) => isPrompt || this.now() - since <= STALE_MS);
    const call = this.waiting.shift();
    if (!call) return;
    this.speaking = call;
    void this.speech.say(call.line.speech![this.language], this.language).then(() => {
      if (this.speaking !== call) return;
      this.speaking = null;
      this.speakNext();
    });
  }
}
