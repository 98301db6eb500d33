// What can be wrong with the buttons.
import { type Entry, translate } from '../../language.ts';
import { aptInstall, fault, joinGroup } from './fault.ts';

export const BUTTON_NAMES = {
  stop: translate(['Stop', 'Stop', 'Stop']),
  reroll: translate(['Reroll', 'Slå om', 'Opnieuw']),
};

const CHECK_PINS: Entry = [
  'Check the pins under [buttons].',
  'Tjek benene under [buttons].',
  'Controleer de pinnen onder [buttons].',
];

const USE_AUTO: Entry = [
  'Set `driver = "auto"` under [buttons].',
  'Sæt `driver = "auto"` under [buttons].',
  'Zet `driver = "auto"` onder [buttons].',
];

export const unforeseen = fault(
  ['The buttons failed ({reason}).', 'Knapperne fejlede ({reason}).', 'De knoppen zijn uitgevallen ({reason}).'],
  CHECK_PINS,
);

export const heldFromTheStart = fault(
  [
    'The {button} button (GPIO {pin}) reads as held down.',
    'Knappen {button} (GPIO {pin}) aflæses som holdt nede.',
    'De knop {button} (GPIO {pin}) lijkt ingedrukt te worden gehouden.',
  ],
  [
    'Wire its normally open contact between that pin and ground; if it is, put `{line}` in /boot/firmware/config.txt (`sudo mexico install` does) and reboot.',
    'Forbind dens sluttekontakt mellem det ben og stel; er det gjort, så skriv `{line}` i /boot/firmware/config.txt (det gør `sudo mexico install`), og genstart.',
    'Sluit het maakcontact aan tussen die pin en massa; is dat al zo, zet dan `{line}` in /boot/firmware/config.txt (dat doet `sudo mexico install`) en herstart.',
  ],
);

export const stuck = fault(
  [
    'The {button} button (GPIO {pin}) is stuck, and reads as held down.',
    'Knappen {button} (GPIO {pin}) sidder fast og aflæses som holdt nede.',
    'De knop {button} (GPIO {pin}) zit vast en blijft ingedrukt.',
  ],
  [
    'Free it. What it did as a long press has been taken back. The other button works meanwhile.',
    'Få den løs. Det, den gjorde som et langt tryk, er fortrudt. Den anden knap virker imens.',
    'Maak hem los. Wat hij als lang indrukken deed, is teruggenomen. De andere knop werkt intussen.',
  ],
);

export const noPullUp = fault(
  ['GPIO {pins} has no pull-up.', 'GPIO {pins} har ingen pull-up.', 'GPIO {pins} heeft geen pull-up.'],
  [
    'To give it one, put `{line}` in /boot/firmware/config.txt (`sudo mexico install` does) and reboot.',
    'Skriv `{line}` i /boot/firmware/config.txt (det gør `sudo mexico install`), og genstart.',
    'Zet `{line}` in /boot/firmware/config.txt (dat doet `sudo mexico install`) en herstart.',
  ],
);

export const noSuchChip = fault(
  ['No GPIO chip has the label {chip}.', 'Ingen GPIO-chip hedder {chip}.', 'Geen enkele GPIO-chip heet {chip}.'],
  [
    '`gpiodetect` lists the labels; set `chip` under [buttons].',
    '`gpiodetect` viser navnene; sæt `chip` under [buttons].',
    '`gpiodetect` toont de namen; stel `chip` in onder [buttons].',
  ],
);

export const notAPi = fault(
  [
    "This machine has no Raspberry Pi's GPIO pins.",
    'Denne maskine har ikke en Raspberry Pis GPIO-ben.',
    'Deze computer heeft niet de GPIO-pinnen van een Raspberry Pi.',
  ],
  [
    'Away from a Pi, play with `--buttons keyboard` or `--buttons none`.',
    'Uden en Pi kan du spille med `--buttons keyboard` eller `--buttons none`.',
    'Speel zonder Pi met `--buttons keyboard` of `--buttons none`.',
  ],
);

export const notAllowed = fault(
  [
    'This user may not use the GPIO pins.',
    'Denne bruger må ikke bruge GPIO-benene.',
    'Deze gebruiker mag de GPIO-pinnen niet gebruiken.',
  ],
  joinGroup('gpio'),
);

export const pinsBusy = fault(
  [
    'Something else is using GPIO {one} or {other}.',
    'Noget andet bruger GPIO {one} eller {other}.',
    'Iets anders gebruikt GPIO {one} of {other}.',
  ],
  [
    '`gpioinfo` names it; stop it, or choose other pins under [buttons].',
    '`gpioinfo` viser hvad; stop det, eller vælg andre ben under [buttons].',
    '`gpioinfo` laat zien wat; stop het, of kies andere pinnen onder [buttons].',
  ],
);

export const noGpiomon = fault(
  [
    'gpiomon is not installed, and the buttons need it here.',
    'gpiomon er ikke installeret, og knapperne har brug for det her.',
    'gpiomon is niet geïnstalleerd, en de knoppen hebben het hier nodig.',
  ],
  aptInstall('gpiod'),
);

export const gpiomonEnded = fault(
  ['gpiomon ended ({reason}).', 'gpiomon stoppede ({reason}).', 'gpiomon is gestopt ({reason}).'],
  CHECK_PINS,
);

export const noSysfs = fault(
  [
    'The kernel has no sysfs GPIO for onoff to use.',
    'Kernen har ingen sysfs-GPIO, som onoff kan bruge.',
    'De kernel heeft geen sysfs-GPIO die onoff kan gebruiken.',
  ],
  USE_AUTO,
);

export const onoffNotBuilt = fault(
  [
    "onoff's native part is not built.",
    'Den del af onoff, der skal oversættes, er ikke bygget.',
    'Het gecompileerde deel van onoff is niet gebouwd.',
  ],
  USE_AUTO,
);

export const onoffEnded = fault(
  [
    "The buttons' watcher ended ({reason}).",
    'Overvågningen af knapperne stoppede ({reason}).',
    'De bewaking van de knoppen is gestopt ({reason}).',
  ],
  CHECK_PINS,
);

export const noKeyboard = fault(
  [
    'The keyboard cannot be read ({reason}).',
    'Tastaturet kan ikke aflæses ({reason}).',
    'Het toetsenbord kan niet worden gelezen ({reason}).',
  ],
  ['Run mexico play in a terminal.', 'Kør mexico play i en terminal.', 'Start mexico play in een terminal.'],
);
