// What can be wrong with a live camera.
import { type Entry, type Translated, translate } from '../../language.ts';
import { aptInstall, closeTheUserOf, fault, joinGroup } from './fault.ts';

const IN_USE: Entry = [
  'Another program is using the camera.',
  'Et andet program bruger kameraet.',
  'Een ander programma gebruikt de camera.',
];

const RESEAT: Entry = [
  'Reseat its cable at both ends.',
  'Sæt kablet ordentligt i igen i begge ender.',
  'Steek de kabel aan beide kanten opnieuw in.',
];

const PLUG_IN: Entry = [
  'Plug it in; `ls /dev/v4l/by-id` lists those that the system sees.',
  'Sæt det til; `ls /dev/v4l/by-id` viser dem, som systemet kan se.',
  'Sluit hem aan; `ls /dev/v4l/by-id` toont de camera’s die het systeem ziet.',
];

export const unforeseen = fault(
  ['The camera failed ({reason}).', 'Kameraet fejlede ({reason}).', 'De camera is uitgevallen ({reason}).'],
  RESEAT,
);

export const stalled = fault(
  [
    'The camera has stopped sending frames.',
    'Kameraet er holdt op med at sende billeder.',
    'De camera stuurt geen beelden meer.',
  ],
  RESEAT,
);

export const frozen = fault(
  [
    'The camera has frozen: it sends the same picture over and over.',
    'Kameraet er frosset: det sender det samme billede igen og igen.',
    'De camera is vastgelopen: hij stuurt steeds hetzelfde beeld.',
  ],
  [
    'The table is restarting it. If that does not help, check that nothing covers the lens, and reseat its cable.',
    'Bordet genstarter det. Hjælper det ikke, så tjek, at intet dækker linsen, og sæt kablet i igen.',
    'De tafel start hem opnieuw. Helpt dat niet, kijk dan of niets de lens bedekt en steek de kabel opnieuw in.',
  ],
);

export const noRpicam = fault(
  [
    'rpicam-vid is not installed, so there is no Pi camera.',
    'rpicam-vid er ikke installeret, så der er intet Pi-kamera.',
    'rpicam-vid is niet geïnstalleerd, dus er is geen Pi-camera.',
  ],
  [
    'On a Pi, run `sudo apt install rpicam-apps-lite`; for a USB camera, set `device = "usb"` under [camera].',
    'Kør `sudo apt install rpicam-apps-lite` på en Pi; til et USB-kamera sættes `device = "usb"` under [camera].',
    'Voer op een Pi `sudo apt install rpicam-apps-lite` uit; zet voor een USB-camera `device = "usb"` onder [camera].',
  ],
);

export const piNotAllowed = fault(
  [
    'This user may not use the camera.',
    'Denne bruger må ikke bruge kameraet.',
    'Deze gebruiker mag de camera niet gebruiken.',
  ],
  joinGroup('video'),
);

export const outOfBuffers = fault(
  [
    'The Pi is out of buffers for the camera.',
    'Pi’en er løbet tør for buffere til kameraet.',
    'De Pi heeft geen buffers meer over voor de camera.',
  ],
  [
    'Close other programs that use video, or lower `width` and `height` under [camera], and reboot.',
    'Luk andre programmer, der bruger video, eller sænk `width` og `height` under [camera], og genstart.',
    'Sluit andere programma’s die video gebruiken, of verlaag `width` en `height` onder [camera], en herstart.',
  ],
);

export const noPiCamera = fault(
  ['No Pi camera is connected.', 'Der er ikke tilsluttet et Pi-kamera.', 'Er is geen Pi-camera aangesloten.'],
  [
    'Switch the Pi off, and reseat the ribbon cable at both ends.',
    'Sluk Pi’en, og sæt fladkablet i igen i begge ender.',
    'Zet de Pi uit en steek de lintkabel aan beide kanten opnieuw in.',
  ],
);

export const piBusy = fault(IN_USE, closeTheUserOf('/dev/media*'));

export const piStopped = fault(
  ['The Pi camera stopped ({reason}).', 'Pi-kameraet stoppede ({reason}).', 'De Pi-camera is gestopt ({reason}).'],
  [
    'Try it alone with `rpicam-hello -n`.',
    'Prøv det alene med `rpicam-hello -n`.',
    'Probeer hem los met `rpicam-hello -n`.',
  ],
);

export function fpsCapped(asked: number, limit: number): Translated {
  const entry: Entry = [
    'The camera runs at {limit} frames a second, not {asked}: any faster, it would crop its view. Lower `fps` under [camera].',
    'Kameraet kører med {limit} billeder i sekundet, ikke {asked}: hurtigere ville beskære billedet. Sænk `fps` under [camera].',
    'De camera levert {limit} beelden per seconde, geen {asked}: sneller zou het beeld bijsnijden. Verlaag `fps` onder [camera].',
  ];
  return translate(entry, { asked, limit });
}

export const noUsbCamera = fault(
  ['No USB camera is plugged in.', 'Der er ikke tilsluttet et USB-kamera.', 'Er is geen USB-camera aangesloten.'],
  PLUG_IN,
);

export const noCameraAt = fault(
  ['There is no camera at {path}.', 'Der er intet kamera på {path}.', 'Er is geen camera op {path}.'],
  PLUG_IN,
);

export const usbNotAllowed = fault(
  ['This user may not open {path}.', 'Denne bruger må ikke åbne {path}.', 'Deze gebruiker mag {path} niet openen.'],
  joinGroup('video'),
);

export const usbBusy = fault(IN_USE, closeTheUserOf('{path}'));

export const usbStopped = fault(
  ['{path} gives no video ({reason}).', '{path} giver ingen video ({reason}).', '{path} geeft geen beeld ({reason}).'],
  [
    'Try another USB port, or `device = "usb"`.',
    'Prøv en anden USB-port eller `device = "usb"`.',
    'Probeer een andere USB-poort, of `device = "usb"`.',
  ],
);

export const noV4l2Ctl = fault(
  [
    "v4l2-ctl is not installed, so the camera's exposure cannot be locked.",
    'v4l2-ctl er ikke installeret, så kameraets eksponering kan ikke låses.',
    'v4l2-ctl is niet geïnstalleerd, dus de belichting van de camera kan niet worden vastgezet.',
  ],
  aptInstall('v4l-utils'),
);

export const tooDark = fault(
  [
    'It is too dark to read the dice.',
    'Der er for mørkt til at læse terningerne.',
    'Het is te donker om de stenen te lezen.',
  ],
  ['Put more light on the tray.', 'Sæt mere lys på bakken.', 'Zorg voor meer licht op de bak.'],
);

export const shaken = fault(
  [
    'The camera is moving, so no throw is read.',
    'Kameraet bevæger sig, så ingen kast bliver læst.',
    'De camera beweegt, dus er wordt geen worp gelezen.',
  ],
  ['Stand it on something firm.', 'Stil det på noget fast.', 'Zet hem op iets stevigs.'],
);
