// Why the browser's camera gives no frames: the problem, and what to do.
import { type Entry, type Translated, translate } from '../language.ts';

// biome-ignore format: a table
const OUTAGE_WORDS = {
  'waiting': [
    ['No page has switched the camera on yet.', 'Ingen side har tændt kameraet endnu.', 'Nog geen pagina heeft de camera aangezet.'],
    ["Open the table's page on this computer, and allow it to use the camera.", 'Åbn bordets side på denne computer, og giv den lov til at bruge kameraet.', 'Open de pagina van de tafel op deze computer, en sta het gebruik van de camera toe.'],
  ],
  'refused': [
    ['The browser was not allowed to use the camera.', 'Browseren fik ikke lov til at bruge kameraet.', 'De browser mocht de camera niet gebruiken.'],
    ["Allow it with the icon beside the page's address, and in the computer's privacy settings, and try again.", 'Giv lov med ikonet ved sidens adresse og i computerens indstillinger for privatliv, og prøv igen.', 'Sta het toe met het pictogram naast het adres en in de privacy-instellingen van de computer, en probeer het opnieuw.'],
  ],
  'missing': [
    ['The browser found no camera.', 'Browseren fandt intet kamera.', 'De browser vond geen camera.'],
    ['Plug one in, and try again.', 'Sæt et til, og prøv igen.', 'Sluit er een aan, en probeer het opnieuw.'],
  ],
  'in-use': [
    ['The camera would not start.', 'Kameraet ville ikke starte.', 'De camera wilde niet starten.'],
    ['Close any other program that is using it, and try again.', 'Luk andre programmer, der bruger det, og prøv igen.', "Sluit andere programma's die de camera gebruiken, en probeer het opnieuw."],
  ],
  'unsupported': [
    ['This browser cannot send pictures from a camera.', 'Denne browser kan ikke sende billeder fra et kamera.', 'Deze browser kan geen camerabeelden versturen.'],
    ['Open the page in a current Chrome, Edge, Firefox or Safari.', 'Åbn siden i en ny udgave af Chrome, Edge, Firefox eller Safari.', 'Open de pagina in een recente Chrome, Edge, Firefox of Safari.'],
  ],
  'unplugged': [
    ['The camera was unplugged.', 'Kameraet blev trukket ud.', 'De camera is losgekoppeld.'],
    ['Plug it in again. The game is kept.', 'Sæt det til igen. Spillet er gemt.', 'Sluit hem weer aan. Het spel blijft bewaard.'],
  ],
  'hidden': [
    ["The camera's tab is hidden, so no dice are read.", 'Kameraets fane er skjult, så der læses ingen terninger.', 'Het tabblad met de camera is verborgen, dus er worden geen stenen gelezen.'],
    ['Bring it to the front. The game is kept.', 'Hent den frem. Spillet er gemt.', 'Haal het naar voren. Het spel blijft bewaard.'],
  ],
  'closed': [
    ["The camera's tab was closed.", 'Kameraets fane blev lukket.', 'Het tabblad met de camera is gesloten.'],
    ["Open the table's page again on this computer. The game is kept.", 'Åbn bordets side igen på denne computer. Spillet er gemt.', 'Open de pagina van de tafel opnieuw op deze computer. Het spel blijft bewaard.'],
  ],
  'silent': [
    ['The browser has stopped sending pictures.', 'Browseren er holdt op med at sende billeder.', 'De browser stuurt geen beelden meer.'],
    ["Check the camera, and reload the table's page. The game is kept.", 'Tjek kameraet, og genindlæs bordets side. Spillet er gemt.', 'Controleer de camera, en laad de pagina van de tafel opnieuw. Het spel blijft bewaard.'],
  ],
} as const satisfies Record<string, readonly [Entry, Entry]>;

export type OutageReason = keyof typeof OUTAGE_WORDS;

export function outageWords(reason: OutageReason): [problem: Translated, fix: Translated] {
  const [problem, fix] = OUTAGE_WORDS[reason];
  return [translate(problem), translate(fix)];
}
