// Gives the table a voice.

import type { Table, TableState, Tonight } from '../api/table.ts';
import type { Language } from '../language.ts';
import type { Clock, Health, HealthListener, Voice } from '../ports/devices.ts';
import { Caller } from '../present/caller.ts';

function spokenLanguage({ voice, muted, language }: Tonight): Language | null {
  if (!voice || muted) return null;
  return language === 'auto' ? 'en' : language;
}

/**
 * Calls the game aloud, following tonight's voice, language and mute. Call it before the table starts. `voice` is
 * started only once it is wanted, and its health counts only while it is, so a table with no speaker has no fault.
 */
export function callAloud(table: Table, voice: Voice, clock: Clock, report: HealthListener): { stop(): Promise<void> } {
  const caller = new Caller(voice, () => clock.now());
  let started = false;
  let wanted = false;
  let health: Health = { ok: true };

  function start(): void {
    started = true;
    voice.start((latest) => {
      health = latest;
      if (wanted) report(health);
    });
  }

  function tune({ tonight }: TableState): void {
    caller.speakIn(spokenLanguage(tonight));
    if (tonight.voice === wanted) return;
    wanted = tonight.voice;
    if (started) report(wanted ? health : { ok: true });
    else start();
  }

  const cancels = [
    table.onEvent((event) => {
      tune(table.state());
      caller.hear(event, table.state());
    }),
    table.onState((state) => {
      tune(state);
      caller.follow(state);
    }),
  ];
  return {
    async stop(): Promise<void> {
      for (const cancel of cancels) cancel();
      caller.speakIn(null);
      if (started) await voice.stop();
    },
  };
}
