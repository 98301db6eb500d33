// What can be wrong with the Arduino or its cable.
import type { Entry } from '../../language.ts';
import { closeTheUserOf, fault, joinGroup } from './fault.ts';

const CONNECT: Entry = [
  'Connect it with a USB cable that carries data; some only charge.',
  'Tilslut den med et USB-kabel, der kan overføre data; nogle kan kun oplade.',
  'Sluit hem aan met een USB-kabel die data doorgeeft; sommige laden alleen op.',
];

const FLASH: Entry = ['Run `mexico flash`.', 'Kør `mexico flash`.', 'Voer `mexico flash` uit.'];

export const unforeseen = fault(
  ['The Arduino failed ({reason}).', 'Arduinoen fejlede ({reason}).', 'De Arduino is uitgevallen ({reason}).'],
  ['Plug it in again.', 'Sæt den til igen.', 'Sluit hem opnieuw aan.'],
);

export const noneFound = fault(
  ['No Arduino is plugged in.', 'Der er ikke tilsluttet en Arduino.', 'Er is geen Arduino aangesloten.'],
  CONNECT,
);

export const noneAt = fault(
  ['There is no Arduino at {path}.', 'Der er ingen Arduino på {path}.', 'Er is geen Arduino op {path}.'],
  CONNECT,
);

export const notAllowed = fault(
  ['This user may not open {path}.', 'Denne bruger må ikke åbne {path}.', 'Deze gebruiker mag {path} niet openen.'],
  joinGroup('dialout'),
);

export const busy = fault(
  ['Another program is using {path}.', 'Et andet program bruger {path}.', 'Een ander programma gebruikt {path}.'],
  closeTheUserOf('{path}'),
);

export const notSerial = fault(
  [
    '{path} does not open as a serial port ({reason}).',
    '{path} kan ikke åbnes som seriel port ({reason}).',
    '{path} gaat niet open als seriële poort ({reason}).',
  ],
  [
    "Give the Arduino's port, or `auto`.",
    'Angiv Arduinoens port eller `auto`.',
    'Geef de poort van de Arduino op, of `auto`.',
  ],
);

export const noFirmware = fault(
  [
    "The board on {path} does not answer as the table's firmware.",
    'Kortet på {path} svarer ikke som bordets firmware.',
    'Het bordje op {path} antwoordt niet als de firmware van de tafel.',
  ],
  FLASH,
);

export const otherFirmware = fault(
  [
    'The board on {path} runs {found}, not {wanted}.',
    'Kortet på {path} kører {found}, ikke {wanted}.',
    'Het bordje op {path} draait {found}, niet {wanted}.',
  ],
  FLASH,
);

export const unplugged = fault(
  ['The Arduino was unplugged.', 'Arduinoen blev trukket ud.', 'De Arduino is losgekoppeld.'],
  ['Plug its USB cable back in.', 'Sæt dens USB-kabel i igen.', 'Steek de USB-kabel er weer in.'],
);

export const silent = fault(
  [
    'The Arduino on {path} has stopped answering.',
    'Arduinoen på {path} svarer ikke længere.',
    'De Arduino op {path} antwoordt niet meer.',
  ],
  ['Try a shorter USB cable.', 'Prøv et kortere USB-kabel.', 'Probeer een kortere USB-kabel.'],
);
