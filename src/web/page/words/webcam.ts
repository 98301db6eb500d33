import type { Entry } from '../../../language.ts';

// biome-ignore format: a table
export const WEBCAM = {
  'webcam.offer.browser': ['Use my camera', 'Brug mit kamera', 'Gebruik mijn camera'],
  'webcam.offer.phone': ["Use a phone's camera", 'Brug en telefons kamera', 'Gebruik de camera van een telefoon'],
  'webcam.offer.why': ['Play with real dice', 'Spil med rigtige terninger', 'Speel met echte stenen'],
  'webcam.offer.starting': ['Starting the camera…', 'Starter kameraet…', 'De camera start…'],
  'webcam.picture': ['What the camera sees', 'Det, kameraet ser', 'Wat de camera ziet'],
  'webcam.private': ['Nothing goes to the internet. Only the dice of each throw are saved.', 'Intet sendes til internettet. Kun terningerne fra hvert slag gemmes.', 'Er gaat niets naar internet. Alleen de stenen van elke worp worden bewaard.'],
  'webcam.allow': ['Allow the browser to use the camera.', 'Giv browseren lov til at bruge kameraet.', 'Sta de browser toe de camera te gebruiken.'],
  'webcam.retry': ['Try again', 'Prøv igen', 'Probeer opnieuw'],
  'webcam.another': ['Use another camera', 'Brug et andet kamera', 'Gebruik een andere camera'],
  'webcam.taken': ['Another tab is using the camera for this table. Close it, and this one takes over.', 'En anden fane bruger kameraet til dette bord. Luk den, så tager denne over.', 'Een ander tabblad gebruikt de camera voor deze tafel. Sluit het, dan neemt dit het over.'],
  'webcam.which': ['Camera', 'Kamera', 'Camera'],

  'calibration': ['Calibration', 'Kalibrering', 'Kalibratie'],
  'calibration.step.aim': ['Aim', 'Ret ind', 'Richt'],
  'calibration.step.empty-tray': ['Clear', 'Ryd', 'Maak leeg'],
  'calibration.step.throw': ['Throw', 'Slå', 'Gooi'],
  'calibration.step.confirm': ['Check', 'Tjek', 'Controleer'],

  'calibration.aim.above': ['Point it down at the place where you will throw, from about 30 cm, and fix it so that it cannot move. A tray or a bare table will do.', 'Ret det ned mod stedet, hvor I vil slå, fra omkring 30 cm, og sæt det fast, så det ikke kan flytte sig. En bakke eller et bart bord er nok.', 'Richt hem omlaag op de plek waar je gaat gooien, vanaf ongeveer 30 cm, en zet hem vast. Een bak of een kale tafel is genoeg.'],
  'calibration.aim.phone': ['Prop the phone against a glass, a hand or two above the table, so that it looks steeply down at where you will throw.', 'Støt telefonen op ad et glas, en hånd eller to over bordet, så den ser stejlt ned på stedet, hvor I vil slå.', 'Zet de telefoon tegen een glas, een of twee handen boven de tafel, zodat hij steil omlaag kijkt naar waar je gaat gooien.'],
  'calibration.aim.below': ['Point it straight up at the middle of the glass, and fix it so that it cannot move.', 'Ret det lige op mod midten af glasset, og sæt det fast, så det ikke kan flytte sig.', 'Richt hem recht omhoog op het midden van het glas, en zet hem vast.'],

  'calibration.empty-tray': ['Take the dice and your hands out of the picture.', 'Tag terningerne og hænderne ud af billedet.', 'Haal de stenen en je handen uit beeld.'],
  'calibration.throw': ['Throw both dice: {next} of {needed}.', 'Slå med begge terninger: {next} af {needed}.', 'Gooi beide stenen: {next} van {needed}.'],
  'calibration.throw.how': ['Throw them to a new place each time. Throw again if the count does not move.', 'Slå dem et nyt sted hen hver gang. Slå igen, hvis tallet ikke skifter.', 'Gooi ze elke keer op een andere plek. Gooi opnieuw als de teller blijft staan.'],
  'calibration.ask': ['Do the dice show {high} and {low}?', 'Viser terningerne {high} og {low}?', 'Tonen de stenen {high} en {low}?'],
  'calibration.go-on': ['Go on', 'Fortsæt', 'Ga verder'],
  'calibration.start': ['Calibrate', 'Kalibrer', 'Kalibreer'],
  'calibration.done': ['The table is calibrated.', 'Bordet er kalibreret.', 'De tafel is gekalibreerd.'],
  'calibration.cancelled': ['The earlier calibration is in use.', 'Den tidligere kalibrering er i brug.', 'De vorige kalibratie is in gebruik.'],
  'calibration.failed': ['The calibration failed.', 'Kalibreringen mislykkedes.', 'De kalibratie is mislukt.'],
  'calibration.aim-again': ['Aim again', 'Ret ind igen', 'Opnieuw richten'],

  'webcam.throw-now': ['Throw your dice in view of the camera.', 'Slå med terningerne, hvor kameraet kan se dem.', 'Gooi je stenen in het zicht van de camera.'],
  'webcam.moved': ['Moved the camera, or changed the dice?', 'Har du flyttet kameraet eller skiftet terninger?', 'Camera verplaatst, of andere stenen?'],
  'webcam.again': ['Calibrate again', 'Kalibrer igen', 'Opnieuw kalibreren'],

  'phone.code': ['The code for the phone to scan', 'Koden, som telefonen skal scanne', 'De code die de telefoon moet scannen'],
  'phone.scan': ['Scan the code with a phone that is on the same Wi-Fi.', 'Scan koden med en telefon på samme wi-fi.', 'Scan de code met een telefoon op dezelfde wifi.'],
  'phone.warning': ['Expect the warning that the connection is not private. A browser lends its camera only to an encrypted page, and the table has made its own certificate, which no phone knows. Choose Advanced or Show Details, and go on to the page.', 'Regn med en advarsel om, at forbindelsen ikke er privat. En browser låner kun sit kamera til en krypteret side, og bordet har lavet sit eget certifikat, som ingen telefon kender. Vælg Avanceret eller Vis detaljer, og fortsæt til siden.', 'Verwacht de waarschuwing dat de verbinding niet privé is. Een browser leent zijn camera alleen aan een versleutelde pagina, en de tafel heeft een eigen certificaat gemaakt, dat geen telefoon kent. Kies Geavanceerd of Toon details, en ga door naar de pagina.'],
  'phone.prop': ['Allow the camera, and prop the phone against a glass. It shows what to do next.', 'Giv lov til kameraet, og støt telefonen op ad et glas. Den viser, hvad du så skal gøre.', 'Sta de camera toe, en zet de telefoon tegen een glas. Hij laat zien wat je dan moet doen.'],
  'phone.once': ['The code admits one phone, within 10 minutes.', 'Koden lukker én telefon ind, inden for 10 minutter.', 'De code laat één telefoon toe, binnen 10 minuten.'],
  'phone.no-network': ["This computer is on no network. Join the phone's Wi-Fi, and reload this page.", 'Denne computer er ikke på noget netværk. Gå på telefonens wi-fi, og genindlæs siden.', 'Deze computer zit op geen netwerk. Verbind met de wifi van de telefoon, en laad deze pagina opnieuw.'],
  'phone.admitted': ['A phone is the camera', 'En telefon er kameraet', 'Een telefoon is de camera'],
  'phone.private': ['Only the phone shows its picture.', 'Kun telefonen viser sit billede.', 'Alleen de telefoon toont zijn beeld.'],
  'phone.another': ['Use another phone', 'Brug en anden telefon', 'Gebruik een andere telefoon'],
  'phone.new-code': ['Show a new code', 'Vis en ny kode', 'Toon een nieuwe code'],
  'phone.revoke': ['Stop using it', 'Brug den ikke mere', 'Niet meer gebruiken'],
  'problem.not-the-camera': ['This phone is not the camera. A code works only once, so ask the host for a new one.', 'Denne telefon er ikke kameraet. En kode virker kun én gang, så bed værten om en ny.', 'Deze telefoon is niet de camera. Een code werkt maar één keer, dus vraag de beheerder om een nieuwe.'],
} as const satisfies Record<string, Entry>;
