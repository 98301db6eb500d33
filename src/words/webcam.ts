// Why a camera that a browser lends gives no frames: the problem, and what to do.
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
    ['The camera has stopped, or was unplugged.', 'Kameraet er stoppet eller trukket ud.', 'De camera is gestopt of losgekoppeld.'],
    ['It starts by itself once it is back. The game is kept.', 'Det starter af sig selv, når det er tilbage. Spillet er gemt.', 'Hij start vanzelf zodra hij terug is. Het spel blijft bewaard.'],
  ],
  'interrupted': [
    ['A call or another program has taken the camera.', 'Et opkald eller et andet program har taget kameraet.', 'Een oproep of een ander programma heeft de camera overgenomen.'],
    ['It goes on by itself afterwards. The game is kept.', 'Det fortsætter af sig selv bagefter. Spillet er gemt.', 'Daarna gaat hij vanzelf verder. Het spel blijft bewaard.'],
  ],
  'frozen': [
    ['The camera has frozen: it sends the same picture over and over.', 'Kameraet er frosset: det sender det samme billede igen og igen.', 'De camera is vastgelopen: hij stuurt steeds hetzelfde beeld.'],
    ['It is being started again. If this lasts, reload its page.', 'Det startes igen. Genindlæs dets side, hvis det bliver ved.', 'Hij wordt opnieuw gestart. Laad zijn pagina opnieuw als het zo blijft.'],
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

// biome-ignore format: a table
const ON_A_PHONE: Partial<Record<OutageReason, readonly [Entry, Entry]>> = {
  'waiting': [
    ['No phone is the camera yet.', 'Ingen telefon er kamera endnu.', 'Nog geen telefoon is de camera.'],
    ["Scan the code that the host's page shows.", 'Scan koden, som værtens side viser.', 'Scan de code op de pagina van de beheerder.'],
  ],
  'refused': [
    ['The phone was not allowed to use its camera.', 'Telefonen fik ikke lov til at bruge sit kamera.', 'De telefoon mocht zijn camera niet gebruiken.'],
    ["Allow it with the icon beside the page's address, and try again.", 'Giv lov med ikonet ved sidens adresse, og prøv igen.', 'Sta het toe met het pictogram naast het adres, en probeer het opnieuw.'],
  ],
  'hidden': [
    ['The phone is locked or shows something else, so no dice are read.', 'Telefonen er låst eller viser noget andet, så der læses ingen terninger.', 'De telefoon is vergrendeld of toont iets anders, dus er worden geen stenen gelezen.'],
    ["Bring the table's page back, and prop the phone up again. The game is kept.", 'Hent bordets side frem, og stil telefonen op igen. Spillet er gemt.', 'Haal de pagina van de tafel terug, en zet de telefoon weer neer. Het spel blijft bewaard.'],
  ],
  'closed': [
    ["The phone's page was closed or reloaded.", 'Telefonens side blev lukket eller genindlæst.', 'De pagina op de telefoon is gesloten of opnieuw geladen.'],
    ['If it does not come back, scan a new code. The game is kept.', 'Scan en ny kode, hvis den ikke kommer igen. Spillet er gemt.', 'Scan een nieuwe code als hij niet terugkomt. Het spel blijft bewaard.'],
  ],
  'silent': [
    ['No pictures are coming from the phone.', 'Der kommer ingen billeder fra telefonen.', 'Er komen geen beelden van de telefoon.'],
    ['Check its Wi-Fi and its battery. It goes on by itself, and the game is kept.', 'Tjek dens wi-fi og batteri. Den fortsætter af sig selv, og spillet er gemt.', 'Controleer de wifi en de batterij. Hij gaat vanzelf verder, en het spel blijft bewaard.'],
  ],
};

export function outageWords(reason: OutageReason, lender: 'browser' | 'phone'): [problem: Translated, fix: Translated] {
  const [problem, fix] = (lender === 'phone' && ON_A_PHONE[reason]) || OUTAGE_WORDS[reason];
  return [translate(problem), translate(fix)];
}
