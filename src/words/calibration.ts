// What a calibration and the reader's overlay have to say.
import { type Blanks, type Entry, type Translated, translate } from '../language.ts';

// biome-ignore format: a table
const WORDS = {
  'aim.no-dice': ['Lay two dice in view. If they get no outline, move the camera closer.', 'Læg to terninger i billedet. Får de ingen ramme, så flyt kameraet tættere på.', 'Leg twee stenen in beeld. Krijgen ze geen kader, zet de camera dan dichterbij.'],
  'aim.not-two': ['Have exactly two dice in view.', 'Hav præcis to terninger i billedet.', 'Zorg voor precies twee stenen in beeld.'],
  'aim.too-far': ['The dice look small. Move the camera closer.', 'Terningerne ser små ud. Flyt kameraet tættere på.', 'De stenen zijn klein. Zet de camera dichterbij.'],
  'aim.too-near': ['There is little room to throw. Move the camera further away.', 'Der er ikke meget plads at slå på. Flyt kameraet længere væk.', 'Er is weinig ruimte om te gooien. Zet de camera verder weg.'],
  'aim.too-slanted': ['The camera sees too much of the sides. Point it more steeply.', 'Kameraet ser for meget af siderne. Ret det mere lodret.', 'De camera ziet te veel van de zijkanten. Richt hem steiler.'],
  'aim.unclear': ['The dice are hard to read. Add light, and check the focus.', 'Terningerne er svære at læse. Sæt mere lys på, og tjek fokus.', 'De stenen zijn slecht te lezen. Zorg voor meer licht, en controleer de scherpte.'],
  'aim.good': ['Good: both dice are plain to read. Take them away to go on.', 'Godt: begge terninger er lette at læse. Tag dem væk for at fortsætte.', 'Goed: beide stenen zijn goed te lezen. Haal ze weg om verder te gaan.'],
  'why.moved': ['The camera may have moved, so no throw counts until it has seen two dice lie still.', 'Kameraet kan være flyttet, så intet slag tæller, før det har set to terninger ligge stille.', 'De camera is misschien verschoven, dus geen worp telt tot hij twee stenen stil heeft zien liggen.'],
  'why.turned': ['The camera has been turned on its side. Turn it back, or calibrate it as it stands.', 'Kameraet er blevet vendt om på siden. Vend det tilbage, eller kalibrer det, som det står.', 'De camera is op zijn kant gedraaid. Draai hem terug, of kalibreer hem zoals hij staat.'],

  'detail.good': ['Detail: good; a pip is about {pixels} pixels wide.', 'Detaljer: gode; et øje er omkring {pixels} pixels bredt.', 'Detail: goed; een oog is ongeveer {pixels} pixels breed.'],
  'detail.poor': ['Detail: too little; a pip is about {pixels} pixels wide, and 6 are wanted. Use larger dice or a larger frame, or move the camera closer.', 'Detaljer: for få; et øje er omkring {pixels} pixels bredt, og der skal 6 til. Brug større terninger eller et større billede, eller flyt kameraet tættere på.', 'Detail: te weinig; een oog is ongeveer {pixels} pixels breed, en er zijn er 6 nodig. Gebruik grotere stenen of een groter beeld, of zet de camera dichterbij.'],
  'focus.good': ['Focus: sharp.', 'Fokus: skarpt.', 'Scherpte: goed.'],
  'focus.poor': ['Focus: soft. Focus the camera on the dice, and clean the lens.', 'Fokus: uskarpt. Stil skarpt på terningerne, og rens linsen.', 'Scherpte: wazig. Stel de camera scherp op de stenen, en maak de lens schoon.'],
  'glare.none': ['Glare: none to speak of.', 'Genskin: intet af betydning.', 'Schittering: nauwelijks.'],
  'glare.below': ["Glare: {percent}% of the view is burnt out. Move the table from under any bright lamp, and keep the table's own lamps low and outside the window.", 'Genskin: {percent} % af billedet er brændt ud. Flyt bordet væk fra skarpe lamper, og hold bordets egne lamper lavt og uden for ruden.', 'Schittering: {percent}% van het beeld is overbelicht. Zet de tafel niet onder een felle lamp, en houd de eigen lampen laag en buiten het venster.'],
  'glare.above': ['Glare: {percent}% of the view is burnt out. Move the lamp to one side, or throw on a cloth.', 'Genskin: {percent} % af billedet er brændt ud. Flyt lampen ud til siden, eller slå på en dug.', 'Schittering: {percent}% van het beeld is overbelicht. Zet de lamp opzij, of gooi op een kleed.'],
  'light.good': ['Light: good.', 'Lys: godt.', 'Licht: goed.'],
  'light.dark.below': ['Light: too dark. Add light under the glass, or raise the exposure.', 'Lys: for mørkt. Sæt mere lys under glasset, eller øg eksponeringen.', 'Licht: te donker. Zet meer licht onder het glas, of verhoog de belichting.'],
  'light.dark.above': ['Light: too dark. Add light over the tray.', 'Lys: for mørkt. Sæt mere lys over bakken.', 'Licht: te donker. Zet meer licht boven de bak.'],
  'light.bright': ['Light: too bright. Lower the exposure, or dim the lamps.', 'Lys: for skarpt. Sænk eksponeringen, eller dæmp lamperne.', 'Licht: te fel. Verlaag de belichting, of dim de lampen.'],
  'tray.found': ['Tray: all four edges are in view.', 'Bakke: alle fire kanter kan ses.', 'Bak: alle vier de randen zijn in beeld.'],
  'tray.lost': ['Tray: its edges were not all found. Check in the overlay picture that the whole glass is in view.', 'Bakke: ikke alle kanter blev fundet. Se på billedet, om hele glasset kan ses.', 'Bak: niet alle randen zijn gevonden. Kijk op het beeld of het hele glas te zien is.'],
  'tray.above': ['Tray: any will do, or none. Throw where the camera can see both dice.', 'Bakke: enhver kan bruges, eller slet ingen. Slå, hvor kameraet kan se begge terninger.', 'Bak: elke bak is goed, of geen. Gooi waar de camera beide stenen ziet.'],

  'failed.sizes': ['The empty tray is {empty} and a throw is {thrown}; take all the pictures with one camera at one size.', 'Den tomme bakke er {empty}, og et slag er {thrown}; tag alle billeder med ét kamera i én størrelse.', 'De lege bak is {empty} en een worp is {thrown}; maak alle beelden met één camera in één formaat.'],
  'failed.not-empty': ['There are dice in the first picture; give the empty tray first, then the throws.', 'Der er terninger på det første billede; vis først den tomme bakke og så slagene.', 'Er liggen stenen op het eerste beeld; laat eerst de lege bak zien, en dan de worpen.'],
  'failed.no-dice': ['No throw of two dice was found; check that both dice are in view, well lit and in focus.', 'Der blev ikke fundet et slag med to terninger; se efter, at begge kan ses, er godt belyst og står skarpt.', 'Er is geen worp met twee stenen gevonden; kijk of beide stenen in beeld, goed verlicht en scherp zijn.'],
  'failed.unreadable': ['The dice were found but could not be read; clean the lens and any glass, check the focus and the light, and throw again.', 'Terningerne blev fundet, men kunne ikke læses; rens linsen og et eventuelt glas, tjek fokus og lys, og slå igen.', 'De stenen zijn gevonden maar niet te lezen; maak de lens en eventueel glas schoon, controleer scherpte en licht, en gooi opnieuw.'],
  'failed.controls': ['The camera refused a change of exposure or focus; run mexico doctor.', 'Kameraet afviste en ændring af eksponering eller fokus; kør mexico doctor.', 'De camera weigerde een andere belichting of scherpstelling; voer mexico doctor uit.'],
  'failed.roll.below': ['The dice do not show what was read from below. If they show {high} and {low}, the camera is above them: calibrate with --view above. Otherwise use dice whose opposite faces sum to 7, and calibrate again.', 'Terningerne viser ikke det, der blev læst nedefra. Viser de {high} og {low}, sidder kameraet over dem: kalibrer med --view above. Brug ellers terninger, hvis modstående sider giver 7, og kalibrer igen.', 'De stenen tonen niet wat van onderen is gelezen. Tonen ze {high} en {low}, dan hangt de camera erboven: kalibreer met --view above. Gebruik anders stenen waarvan de tegenoverliggende zijden samen 7 zijn, en kalibreer opnieuw.'],
  'failed.roll.above': ['The dice do not show what was read from above. If they show {high} and {low}, the camera is below them: calibrate with --view below. Otherwise point the camera more steeply down, and calibrate again.', 'Terningerne viser ikke det, der blev læst oppefra. Viser de {high} og {low}, sidder kameraet under dem: kalibrer med --view below. Ret ellers kameraet mere lodret ned, og kalibrer igen.', 'De stenen tonen niet wat van boven is gelezen. Tonen ze {high} en {low}, dan zit de camera eronder: kalibreer met --view below. Richt de camera anders steiler omlaag, en kalibreer opnieuw.'],
  'failed.abandoned': ['Nobody went on with the calibration.', 'Ingen fortsatte kalibreringen.', 'Niemand ging verder met de kalibratie.'],
  'failed.shape': ['The calibration is for {calibrated} frames and this picture is {given}, which is another shape: calibrate again with this camera, or set the camera to the earlier shape.', 'Kalibreringen gælder billeder på {calibrated}, og dette er {given}, som er en anden form: kalibrer igen med dette kamera, eller stil kameraet tilbage til den tidligere form.', 'De kalibratie is voor beelden van {calibrated} en dit beeld is {given}, een andere vorm: kalibreer opnieuw met deze camera, of zet de camera terug op de eerdere vorm.'],
  'failed.reader': ['The dice reader failed, and is being restarted; if this lasts, install the package again.', 'Terningelæseren svigtede og genstartes; installer pakken igen, hvis det fortsætter.', 'De stenenlezer viel uit en wordt herstart; installeer het pakket opnieuw als dit aanhoudt.'],

  'file.absent': ['The calibration {file} does not exist; check the path, or make one with mexico calibrate.', 'Kalibreringen {file} findes ikke; tjek stien, eller lav en med mexico calibrate.', 'De kalibratie {file} bestaat niet; controleer het pad, of maak er een met mexico calibrate.'],
  'file.unreadable': ['The calibration {file} cannot be read ({code}); check the path, or make one with mexico calibrate.', 'Kalibreringen {file} kan ikke læses ({code}); tjek stien, eller lav en med mexico calibrate.', 'De kalibratie {file} is niet te lezen ({code}); controleer het pad, of maak er een met mexico calibrate.'],
  'file.cut-off': ['{file} is not a calibration, or is cut off; make a new one with mexico calibrate.', '{file} er ikke en kalibrering eller er skåret over; lav en ny med mexico calibrate.', '{file} is geen kalibratie, of is afgebroken; maak een nieuwe met mexico calibrate.'],
  'file.field': ['{file} is not a whole calibration (its {field} is missing or wrong); make a new one with mexico calibrate.', '{file} er ikke en hel kalibrering ({field} mangler eller er forkert); lav en ny med mexico calibrate.', '{file} is geen volledige kalibratie ({field} ontbreekt of klopt niet); maak een nieuwe met mexico calibrate.'],
  'file.newer': ['{file} is in format {version}, from a newer release, and is left as it is; upgrade, or move it away and calibrate again.', '{file} er i format {version} fra en nyere udgave og bliver ikke rørt; opgrader, eller flyt filen væk, og kalibrer igen.', '{file} heeft formaat {version}, van een nieuwere versie, en blijft zoals het is; werk bij, of verplaats het en kalibreer opnieuw.'],
  'file.unwritable': ['The calibration cannot be saved as {file} ({code}); choose a place that can be written to.', 'Kalibreringen kan ikke gemmes som {file} ({code}); vælg et sted, der kan skrives til.', 'De kalibratie kan niet worden opgeslagen als {file} ({code}); kies een plek waar geschreven kan worden.'],
  'file.unsaved': ['This calibration lasts only until the table stops. {why}', 'Denne kalibrering holder kun, til bordet stopper. {why}', 'Deze kalibratie geldt alleen tot de tafel stopt. {why}'],

  'check.below': ['It is for dice with {marks}, seen from below.', 'Den gælder terninger med {marks}, set nedefra.', 'Ze is voor stenen met {marks}, van onderen gezien.'],
  'check.above': ['It is for dice with {marks}, seen from above.', 'Den gælder terninger med {marks}, set oppefra.', 'Ze is voor stenen met {marks}, van boven gezien.'],
  'check.pips': ['pips', 'øjne', 'ogen'],
  'check.numerals': ['numerals', 'tal', 'cijfers'],
  'check.none': ['There is no calibration at {file}.', 'Der er ingen kalibrering i {file}.', 'Er is geen kalibratie in {file}.'],
  'check.calibrate': ['Run mexico calibrate, or start the table and follow its lights.', 'Kør mexico calibrate, eller start bordet, og følg lysene.', 'Voer mexico calibrate uit, of start de tafel en volg de lampjes.'],
  'check.shape': ['The calibration is for frames of {width} by {height}, and the camera is set to another shape.', 'Kalibreringen gælder billeder på {width} gange {height}, og kameraet er stillet til en anden form.', 'De kalibratie is voor beelden van {width} bij {height}, en de camera staat op een andere vorm.'],
  'check.shape.fix': ['Run `mexico calibrate`, or set `width` and `height` under [camera] as they were.', 'Kør `mexico calibrate`, eller sæt `width` og `height` under [camera] som før.', 'Voer `mexico calibrate` uit, of zet `width` en `height` onder [camera] terug.'],

  'blind': ['The camera sees nothing.', 'Kameraet ser ingenting.', 'De camera ziet niets.'],
  'blind.below': ['Uncover the lens, and check that the lamps under the glass are on.', 'Fjern det, der dækker linsen, og se efter, at lamperne under glasset er tændt.', 'Maak de lens vrij, en kijk of de lampen onder het glas aan zijn.'],
  'blind.above': ['Uncover the lens, and check that there is light on the tray.', 'Fjern det, der dækker linsen, og se efter, at der er lys på bakken.', 'Maak de lens vrij, en kijk of er licht op de bak valt.'],
  'moved': ['The camera has moved.', 'Kameraet har flyttet sig.', 'De camera is verschoven.'],
  'moved.fix': ['Leave the tray empty for a few seconds, and it will recalibrate itself.', 'Lad bakken stå tom i nogle sekunder, så kalibrerer det sig selv igen.', 'Laat de bak een paar seconden leeg, dan kalibreert hij zichzelf opnieuw.'],

  'die.lifted': ['too small or too high to be lying in the tray', 'for lille eller for højt oppe til at ligge i bakken', 'te klein of te hoog om in de bak te liggen'],
  'die.too-large': ['larger than the calibrated dice', 'større end de kalibrerede terninger', 'groter dan de gekalibreerde stenen'],
  'die.cocked': ['cocked', 'ligger skævt', 'ligt scheef'],
  'die.doubtful': ['perhaps not a die', 'måske ikke en terning', 'misschien geen dobbelsteen'],
  'die.unclear': ['not plain to read', 'ikke til at læse', 'niet goed te lezen'],
} as const satisfies Record<string, Entry>;

export type CalibrationPhrase = keyof typeof WORDS;

export function calibrationWords(phrase: CalibrationPhrase, blanks?: Blanks): Translated {
  return translate(WORDS[phrase], blanks);
}
