// What each of the six light patterns means, and the labels in their pictures.
import type { Entry } from '../language.ts';

// biome-ignore format: one phrase a line
export const LEGEND = {
  'lives': ['Your lives', 'Dine liv', 'Je levens'],
  'lives.meaning': ['Each seat has a row in its own colour, with one light for each life.', 'Hver plads har en række i sin egen farve med ét lys for hvert liv.', 'Elke plaats heeft een rij in een eigen kleur, met één lampje per leven.'],
  'turn': ['Your throw', 'Din tur', 'Jouw beurt'],
  'turn.meaning': ['A white light throbs at your row. The amber lights are your throws left.', 'Et hvidt lys pulserer ved din række. De ravgule lys er dine slag tilbage.', 'Een wit lampje pulseert bij je rij. De amberen lampjes zijn je worpen.'],
  'throw': ['What was thrown', 'Det blev slået', 'Wat er gegooid is'],
  'throw.meaning': ['Two white groups count the dice, here 53. They land in the thrower’s colour.', 'To hvide grupper tæller terningerne, her 53. De lander i spillerens farve.', 'Twee witte groepen tellen de stenen, hier 53. Ze landen in de kleur van de speler.'],
  'to-beat': ['The roll to beat', 'Det skal slås', 'De worp om te kloppen'],
  'to-beat.meaning': ['Red shows the lowest roll so far, here 41, and the lives that it would cost.', 'Rødt viser det laveste slag indtil nu, her 41, og de liv, det vil koste.', 'Rood toont de laagste worp tot nu toe, hier 41, en de levens die hij zou kosten.'],
  'loss': ['A life is lost', 'Et liv er tabt', 'Een leven kwijt'],
  'loss.meaning': ['It flashes red, and goes out. After a Mexico, as here, two go.', 'Det blinker rødt og slukker. Efter en Mexico, som her, ryger der to.', 'Het knippert rood en gaat uit. Na een Mexico, zoals hier, zijn het er twee.'],
  'win': ['The winner', 'Vinderen', 'De winnaar'],
  'win.meaning': ["Lights run along the winner's row.", 'Lysene løber hen ad vinderens række.', 'De lampjes lopen langs de rij van de winnaar.'],
  'stop': ['Stop', 'Stop', 'Stop'],
  'reroll': ['Reroll', 'Slå om', 'Opnieuw'],
} as const satisfies Record<string, Entry>;
