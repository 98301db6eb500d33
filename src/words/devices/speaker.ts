// What can be wrong with the speaker, and with the voice that uses it.
import { aptInstall, fault, joinGroup } from './fault.ts';

export const noAplay = fault(
  [
    'aplay is not installed, so nothing can be played on the speaker.',
    'aplay er ikke installeret, så der kan ikke afspilles noget i højttaleren.',
    'aplay is niet geïnstalleerd, dus er kan niets op de luidspreker worden afgespeeld.',
  ],
  [
    'On Linux, run `sudo apt install alsa-utils`. On other systems, use the sound on the page.',
    'Kør `sudo apt install alsa-utils` på Linux. På andre systemer kan du bruge lyden på siden.',
    'Voer op Linux `sudo apt install alsa-utils` uit. Gebruik op andere systemen het geluid op de pagina.',
  ],
);

export const notAllowed = fault(
  [
    'This user may not use the speaker.',
    'Denne bruger må ikke bruge højttaleren.',
    'Deze gebruiker mag de luidspreker niet gebruiken.',
  ],
  joinGroup('audio'),
);

export const doesNotPlay = fault(
  [
    'The speaker does not play ({reason}).',
    'Højttaleren spiller ikke ({reason}).',
    'De luidspreker speelt niet ({reason}).',
  ],
  [
    'Plug it in, and set `speaker` under [buzzer] to its name in `aplay -L`.',
    'Sæt den til, og sæt `speaker` under [buzzer] til dens navn i `aplay -L`.',
    'Sluit hem aan en zet `speaker` onder [buzzer] op zijn naam in `aplay -L`.',
  ],
);

export const hangs = fault(
  [
    'The speaker has stopped taking sound.',
    'Højttaleren tager ikke længere imod lyd.',
    'De luidspreker neemt geen geluid meer aan.',
  ],
  ['Plug it in again.', 'Sæt den til igen.', 'Sluit hem opnieuw aan.'],
);

export const noEspeak = fault(
  [
    'espeak-ng is not installed, so the table cannot speak.',
    'espeak-ng er ikke installeret, så bordet kan ikke tale.',
    'espeak-ng is niet geïnstalleerd, dus de tafel kan niet praten.',
  ],
  aptInstall('espeak-ng'),
);

export const espeakFailed = fault(
  ['espeak-ng failed ({reason}).', 'espeak-ng fejlede ({reason}).', 'espeak-ng is mislukt ({reason}).'],
  aptInstall('--reinstall espeak-ng espeak-ng-data'),
);
