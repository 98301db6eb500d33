// What the doctor says of a part that passes, and of a disk that fails.
import type { Entry } from '../../language.ts';
import { fault } from './fault.ts';

// biome-ignore format: one note a line
export const NOTES = {
  frames: ['It gives frames of {width} by {height}.', 'Det giver billeder på {width} gange {height}.', 'Hij levert beelden van {width} bij {height}.'],
  video: ['A video file, {path}, stands in for it.', 'En videofil, {path}, træder i stedet.', 'Een videobestand, {path}, vervangt hem.'],
  phone: ['A phone that has scanned the code is the camera.', 'En telefon, der har scannet koden, er kameraet.', 'Een telefoon die de code heeft gescand, is de camera.'],
  browser: ['The browser that shows the page is the camera.', 'Browseren, der viser siden, er kameraet.', 'De browser die de pagina toont, is de camera.'],
  simulated: ['It is simulated.', 'Det er simuleret.', 'Dit is gesimuleerd.'],
  page: ['The page stands in.', 'Siden træder i stedet.', 'De pagina neemt dit over.'],
  none: ['The table is set to do without.', 'Bordet er sat til at undvære dette.', 'De tafel is ingesteld om het zonder te doen.'],
  gpio: ['GPIO {stopPin} and {rerollPin} are free, and read as not pressed.', 'GPIO {stopPin} og {rerollPin} er ledige, og ingen af dem sidder fast.', 'GPIO {stopPin} en {rerollPin} zijn vrij, en geen van beide zit vast.'],
  keyboard: ['The keyboard stands in for them.', 'Tastaturet træder i stedet.', 'Het toetsenbord vervangt ze.'],
  terminal: ['The terminal stands in.', 'Terminalen træder i stedet.', 'De terminal neemt dit over.'],
  arduino: ['The Arduino answers.', 'Arduinoen svarer.', 'De Arduino antwoordt.'],
  wled: ['Frames are sent to {address}. WLED never answers, so only the strip shows that they arrive.', 'Der sendes billeder til {address}. WLED svarer aldrig, så kun lysbåndet viser, at de når frem.', 'Er gaan beelden naar {address}. WLED antwoordt nooit, dus alleen de strip laat zien dat ze aankomen.'],
  speaker: ['The sound card plays.', 'Lydkortet spiller.', 'De geluidskaart speelt.'],
  voice: ['espeak-ng speaks, and the sound card plays.', 'espeak-ng taler, og lydkortet spiller.', 'espeak-ng praat en de geluidskaart speelt.'],
  runningTable: ['The running table says so.', 'Det siger det kørende bord.', 'Dat zegt de draaiende tafel.'],
  freeSpace: ['{folder} has {mb} MB free.', '{folder} har {mb} MB ledig plads.', '{folder} heeft {mb} MB vrij.'],
} as const satisfies Record<string, Entry>;

const CANNOT_SAVE: Entry = [
  'Games cannot be saved in {folder} ({code}).',
  'Spil kan ikke gemmes i {folder} ({code}).',
  'Spellen kunnen niet in {folder} worden opgeslagen ({code}).',
];

const FREE_SPACE: Entry = [
  'Free some space, or lower `evidence-mb`.',
  'Frigør noget plads, eller sænk `evidence-mb`.',
  'Maak ruimte vrij, of verlaag `evidence-mb`.',
];

export const mayNotWrite = fault(CANNOT_SAVE, [
  'Give this user the right to write there; if you have just run `mexico install`, log in again.',
  'Giv denne bruger ret til at skrive der; har du lige kørt `mexico install`, så log ind igen.',
  'Geef deze gebruiker daar schrijfrechten; heb je net `mexico install` uitgevoerd, meld je dan opnieuw aan.',
]);

export const readOnly = fault(CANNOT_SAVE, [
  'The card is read-only: switch off the overlay in raspi-config, or replace a worn card.',
  'Kortet er skrivebeskyttet: slå overlay fra i raspi-config, eller udskift et slidt kort.',
  'De kaart is alleen-lezen: zet de overlay uit in raspi-config, of vervang een versleten kaart.',
]);

export const diskFull = fault(CANNOT_SAVE, FREE_SPACE);

export const cannotWrite = fault(CANNOT_SAVE, [
  'Name another folder with --data.',
  'Angiv en anden mappe med --data.',
  'Geef een andere map op met --data.',
]);

export const littleSpace = fault(
  [
    'Only {mb} MB is free for {folder}.',
    'Der er kun {mb} MB ledig plads til {folder}.',
    'Er is maar {mb} MB vrij voor {folder}.',
  ],
  FREE_SPACE,
);
