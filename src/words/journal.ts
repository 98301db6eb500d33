// What can go wrong with the journal while a page is open.
import { Fault } from '../errors.ts';
import { type Entry, translate } from '../language.ts';

// biome-ignore format: one phrase a line
const CAUSES: Readonly<Record<string, Entry>> = {
  ENOSPC: ['the disk is full', 'disken er fuld', 'de schijf is vol'],
  EDQUOT: ['the disk quota is used up', 'diskkvoten er brugt op', 'het schijfquotum is op'],
  EROFS: ['the disk is read-only', 'disken er skrivebeskyttet', 'de schijf is alleen-lezen'],
  EACCES: ['this user may not write there', 'denne bruger må ikke skrive der', 'deze gebruiker mag daar niet schrijven'],
};

// biome-ignore format: one phrase a line
const WORDS = {
  failed: ['writing failed ({code})', 'skrivningen mislykkedes ({code})', 'het schrijven is mislukt ({code})'],
  notSaved: ['The game is not being saved in {data}: {cause}.', 'Spillet bliver ikke gemt i {data}: {cause}.', 'Het spel wordt niet opgeslagen in {data}: {cause}.'],
  mendDisk: ['Play goes on, but a power cut would lose it; make room or mend the disk, and it is saved then.', 'Spillet fortsætter, men går tabt ved strømsvigt. Frigør plads, eller reparer disken, så bliver det gemt.', 'Het spel gaat door, maar gaat bij stroomuitval verloren. Maak ruimte of herstel de schijf, dan wordt het opgeslagen.'],
  later: ['Game {game} is from a later release; upgrade to read it.', 'Spil {game} er fra en nyere udgave. Opgrader for at læse det.', 'Spel {game} komt uit een nieuwere versie. Werk de tafel bij om het te lezen.'],
  laterLedger: ['{file} is from a later release; upgrade to see the standings.', '{file} er fra en nyere udgave. Opgrader for at se stillingen.', '{file} komt uit een nieuwere versie. Werk de tafel bij om de stand te zien.'],
} as const;

/** `code` is the system's name for the error. */
export function notSaved(data: string, code: string): Fault {
  const cause = translate(CAUSES[code] ?? WORDS.failed, { code });
  return new Fault(translate(WORDS.notSaved, { data, cause }), translate(WORDS.mendDisk));
}

export function fromLaterRelease(game: number): Fault {
  return new Fault(translate(WORDS.later, { game }));
}

export function ledgerFromLaterRelease(file: string): Fault {
  return new Fault(translate(WORDS.laterLedger, { file }));
}
