// What a mend would change.
import type { Entry } from '../language.ts';

// biome-ignore format: one phrase a line
export const CHANGES = {
  'throw-goes': ["{name}'s {roll} no longer counts.", 'Slaget {roll} for {name} tæller ikke længere.', 'De {roll} van {name} telt niet meer.'],
  'throw-seat': ['The {roll} goes from {name} to {other}.', 'Slaget {roll} går fra {name} til {other}.', 'De {roll} gaat van {name} naar {other}.'],
  'throw-roll': ["{name}'s {roll} becomes {other}.", 'Slaget {roll} for {name} bliver til {other}.', 'De {roll} van {name} wordt {other}.'],
  'throw-round': ["{name}'s {roll} moves to round {round}.", 'Slaget {roll} for {name} flytter til runde {round}.', 'De {roll} van {name} gaat naar ronde {round}.'],
  'reopened': ['Round {round} is open again.', 'Runde {round} er i gang igen.', 'Ronde {round} is weer open.'],
  'verdict': ['Round {round}: {verdict}', 'Runde {round}: {verdict}', 'Ronde {round}: {verdict}'],
  'lives': ['{name} has {n} {n:life/lives}, not {was}.', '{name} har {n} liv, ikke {was}.', '{name} heeft {n} {n:leven/levens}, geen {was}.'],
  'points': ['{name} has {n} {n:point/points}, not {was}.', '{name} har {n} point, ikke {was}.', '{name} heeft {n} {n:punt/punten}, geen {was}.'],
  'no-lives': ["Nobody's lives change.", 'Alle har samme antal liv som før.', 'Ieders levens blijven gelijk.'],
  'no-points': ["Nobody's points change.", 'Alle har samme antal point som før.', 'Ieders punten blijven gelijk.'],
  'wins': ['{names} {n:wins/win} the game.', '{names} vinder spillet.', '{names} {n:wint/winnen} het spel.'],
  'goes-on': ['The game goes on, with no winner yet.', 'Spillet fortsætter, endnu uden vinder.', 'Het spel gaat door, nog zonder winnaar.'],
  'turn': ['The turn goes to {name}.', 'Turen går til {name}.', '{name} is aan de beurt.'],
  'out': ['{name} is out.', '{name} er ude.', '{name} ligt eruit.'],
  'in': ['{name} is in the game.', '{name} er med i spillet.', '{name} doet mee.'],
  'waits': ['{name} enters at the next round.', '{name} er med fra næste runde.', '{name} doet vanaf de volgende ronde mee.'],
  'pot': ['The pot is {n}, not {was}.', 'Puljen er {n}, ikke {was}.', 'De pot is {n}, niet {was}.'],
  'roll-off': ['{names} roll off.', '{names} slår omslag.', '{names} gooien af.'],
  'no-roll-off': ['There is no roll-off left to throw.', 'Der skal ikke slås omslag længere.', 'Er hoeft niet meer te worden afgegooid.'],
  'leader': ['{name} leads round {round}.', '{name} starter runde {round}.', '{name} begint ronde {round}.'],
  'order': ['The order is {names}.', 'Rækkefølgen er {names}.', 'De volgorde is {names}.'],
  'limit': ['The limit is {n} {n:throw/throws}.', 'Grænsen er {n} slag.', 'De limiet is {n} {n:worp/worpen}.'],
  'stands': ['{name} stands on {roll}.', '{name} bliver på {roll}.', '{name} blijft op {roll} staan.'],
  'throws-left': ['{name} has {n} {n:throw/throws} left.', '{name} har {n} slag tilbage.', '{name} heeft nog {n} {n:worp/worpen}.'],
  'ends-after': ['Round {round} is still the last.', 'Runde {round} er stadig den sidste.', 'Ronde {round} blijft de laatste.'],
} as const satisfies Record<string, Entry>;
