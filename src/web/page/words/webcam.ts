import type { Entry } from '../../../language.ts';

// biome-ignore format: a table
export const WEBCAM = {
  'webcam.offer': ['Use my camera', 'Brug mit kamera', 'Gebruik mijn camera'],
  'webcam.offer.why': ['Play with real dice', 'Spil med rigtige terninger', 'Speel met echte stenen'],
  'webcam.offer.starting': ['Starting the camera…', 'Starter kameraet…', 'De camera start…'],
  'webcam.picture': ['What the camera sees', 'Det, kameraet ser', 'Wat de camera ziet'],
  'webcam.private': ['Nothing goes to the internet. Only the dice of each throw are saved.', 'Intet sendes til internettet. Kun terningerne fra hvert slag gemmes.', 'Er gaat niets naar internet. Alleen de stenen van elke worp worden bewaard.'],
  'webcam.allow': ['Allow the browser to use the camera.', 'Giv browseren lov til at bruge kameraet.', 'Sta de browser toe de camera te gebruiken.'],
  'webcam.retry': ['Try again', 'Prøv igen', 'Probeer opnieuw'],
  'webcam.another': ['Use another camera', 'Brug et andet kamera', 'Gebruik een andere camera'],
  'webcam.taken': ['Another tab is using the camera for this table. Close it, and this one takes over.', 'En anden fane bruger kameraet til dette bord. Luk den, så tager denne over.', 'Een ander tabblad gebruikt de camera voor deze tafel. Sluit het, dan neemt dit het over.'],
  'webcam.which': ['Camera', 'Kamera', 'Camera'],
  'webcam.steps': ['Setting up the camera', 'Opsætning af kameraet', 'De camera instellen'],

  'webcam.stage.aim': ['Aim the camera', 'Ret kameraet ind', 'Richt de camera'],
  'webcam.stage.empty-tray': ['Take the dice away', 'Fjern terningerne', 'Haal de stenen weg'],
  'webcam.stage.throw': ['Throw a few times', 'Slå nogle gange', 'Gooi een paar keer'],
  'webcam.stage.confirm': ['Check one roll', 'Tjek ét slag', 'Controleer één worp'],

  'webcam.aim.above': ['Point it down at the place where you will throw, from about 30 cm, and fix it so that it cannot move. A tray or a bare table will do.', 'Ret det ned mod stedet, hvor I vil slå, fra omkring 30 cm, og sæt det fast, så det ikke kan flytte sig. En bakke eller et bart bord er nok.', 'Richt hem omlaag op de plek waar je gaat gooien, vanaf ongeveer 30 cm, en zet hem vast. Een bak of een kale tafel is genoeg.'],
  'webcam.aim.below': ['Point it straight up at the middle of the glass, and fix it so that it cannot move.', 'Ret det lige op mod midten af glasset, og sæt det fast, så det ikke kan flytte sig.', 'Richt hem recht omhoog op het midden van het glas, en zet hem vast.'],
  'webcam.aim.no-dice': ['Lay two dice in view. If they get no outline, move the camera closer.', 'Læg to terninger i billedet. Får de ingen ramme, så flyt kameraet tættere på.', 'Leg twee stenen in beeld. Krijgen ze geen kader, zet de camera dan dichterbij.'],
  'webcam.aim.not-two': ['Have exactly two dice in view.', 'Hav præcis to terninger i billedet.', 'Zorg voor precies twee stenen in beeld.'],
  'webcam.aim.too-far': ['The dice look small. Move the camera closer.', 'Terningerne ser små ud. Flyt kameraet tættere på.', 'De stenen zijn klein. Zet de camera dichterbij.'],
  'webcam.aim.too-near': ['There is little room to throw. Move the camera further away.', 'Der er ikke meget plads at slå på. Flyt kameraet længere væk.', 'Er is weinig ruimte om te gooien. Zet de camera verder weg.'],
  'webcam.aim.too-slanted': ['The camera sees too much of the sides. Point it more steeply.', 'Kameraet ser for meget af siderne. Ret det mere lodret.', 'De camera ziet te veel van de zijkanten. Richt hem steiler.'],
  'webcam.aim.unclear': ['The dice are hard to read. Add light, and check the focus.', 'Terningerne er svære at læse. Sæt mere lys på, og tjek fokus.', 'De stenen zijn slecht te lezen. Zorg voor meer licht, en controleer de scherpte.'],
  'webcam.aim.good': ['Good: both dice are plain to read.', 'Godt: begge terninger er lette at læse.', 'Goed: beide stenen zijn goed te lezen.'],

  'webcam.empty-tray': ['Take the dice and your hands out of the picture.', 'Tag terningerne og hænderne ud af billedet.', 'Haal de stenen en je handen uit beeld.'],
  'webcam.throw': ['Throw both dice: {next} of {needed}.', 'Slå med begge terninger: {next} af {needed}.', 'Gooi beide stenen: {next} van {needed}.'],
  'webcam.throw.how': ['Throw them to a new place each time. Throw again if the count does not move.', 'Slå dem et nyt sted hen hver gang. Slå igen, hvis tallet ikke skifter.', 'Gooi ze elke keer op een andere plek. Gooi opnieuw als de teller blijft staan.'],
  'webcam.confirm': ['Do the dice show {high} and {low}?', 'Viser terningerne {high} og {low}?', 'Tonen de stenen {high} en {low}?'],
  'webcam.aim-again': ['Aim again', 'Ret ind igen', 'Opnieuw richten'],

  'webcam.throw-now': ['Throw your dice in view of the camera.', 'Slå med terningerne, hvor kameraet kan se dem.', 'Gooi je stenen in het zicht van de camera.'],
  'webcam.calibrated': ['The camera is calibrated', 'Kameraet er kalibreret', 'De camera is gekalibreerd'],
  'webcam.moved': ['Moved the camera, or changed the dice?', 'Har du flyttet kameraet eller skiftet terninger?', 'Camera verplaatst, of andere stenen?'],
  'webcam.again': ['Calibrate again', 'Kalibrer igen', 'Opnieuw kalibreren'],
} as const satisfies Record<string, Entry>;
