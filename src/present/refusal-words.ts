// Why a move or a command was turned down, for guests. A refusal's own `error` is for the terminal.

import { type Entry, type Translated, translate } from '../language.ts';
import type { RefereeRefusal, TableRefusalCode } from '../referee/types.ts';
import { MAX_PLAYERS } from '../rules/house-rules.ts';
import { MAX_NAME_LENGTH } from '../rules/names.ts';

// biome-ignore format: one phrase a line
const REFUSALS: Readonly<Record<TableRefusalCode, Entry>> = {
  'game-over': ['The game is over. Undo the last move, or start another game.', 'Spillet er slut. Fortryd sidste træk, eller start et nyt spil.', 'Het spel is uit. Neem de laatste zet terug, of begin een nieuw spel.'],
  'nothing-thrown': ['There is no roll yet. Throw both dice first.', 'Der er intet slag endnu. Slå først med begge terninger.', 'Er is nog geen worp. Gooi eerst beide stenen.'],
  'no-throw-left': ['No throw of both dice is left. Keep a die, or stop.', 'Der er ikke flere slag med begge terninger. Behold en, eller stop.', 'Er is geen worp met beide stenen meer. Houd een steen vast, of stop.'],
  'no-holds': ["Tonight's rules do not let you keep a die. Throw both.", 'Aftenens regler tillader ikke at beholde en terning. Slå begge.', 'Vanavond mag je geen steen vasthouden. Gooi beide.'],
  'hold-in-roll-off': ['No die may be kept in a roll-off. Throw both.', 'I et omslag må ingen terning beholdes. Slå begge.', 'Bij het afgooien mag je geen steen vasthouden. Gooi beide.'],
  'not-in-roll': ['That die is not in the roll. Keep one that is, or throw both.', 'Den terning er ikke i slaget. Behold en, der er, eller slå begge.', 'Die steen zit niet in de worp. Houd een andere vast, of gooi beide.'],
  'hold-one-or-two': ['Only a 1 or a 2 may be kept. Throw both, or stop.', "Kun en 1'er eller en 2'er må beholdes. Slå begge, eller stop.", 'Alleen een 1 of een 2 mag blijven liggen. Gooi beide, of stop.'],
  'kept-already': ['That die has just been kept, and must now be thrown. Throw it, or stop.', 'Den terning er lige blevet beholdt og skal nu slås. Slå den, eller stop.', 'Die steen is net vastgehouden en moet nu mee. Gooi hem, of stop.'],
  'table-full': ['All {seats} seats are taken. Join when somebody leaves.', 'Alle {seats} pladser er taget. Vær med, når nogen går.', 'Alle {seats} plaatsen zijn bezet. Doe mee als er iemand vertrekt.'],
  'not-playing': ['That seat is not in the game.', 'Den plads er ikke med i spillet.', 'Die plaats doet niet mee.'],
  'nothing-to-undo': ['There is no move to undo.', 'Der er intet træk at fortryde.', 'Er is geen zet om terug te nemen.'],
  'no-such-throw': ['That throw no longer counts. Pick one that does.', 'Det slag tæller ikke længere. Vælg et, der gør.', 'Die worp telt niet meer. Kies er een die wel telt.'],
  'correction-conflicts': ['The later moves would not have followed that change. Undo them first.', 'De senere træk ville ikke være fulgt efter den ændring. Fortryd dem først.', 'De latere zetten zouden niet op die wijziging zijn gevolgd. Neem die eerst terug.'],
  unreadable: ['That is not a move.', 'Det er ikke et træk.', 'Dat is geen zet.'],
  cocked: ['A die is cocked. Throw again, for free.', 'En terning står på kant. Slå om gratis.', 'Een steen ligt scheef. Gooi gratis opnieuw.'],
  missing: ['A die is missing or stacked. Throw again, for free.', 'En terning mangler eller ligger oven på den anden. Slå om gratis.', 'Een steen ontbreekt of ligt op de andere. Gooi gratis opnieuw.'],
  extra: ['There are more than two dice. Take the extra one out, and throw again for free.', 'Der er mere end to terninger. Fjern den ekstra, og slå om gratis.', 'Er zijn meer dan twee stenen. Haal de extra weg en gooi gratis opnieuw.'],
  'no-game': ['No game is running. Press Stop to start one.', 'Intet spil er i gang. Tryk på Stop for at starte.', 'Er is geen spel bezig. Druk op Stop om te beginnen.'],
  'between-games': ['Not counted. Press Stop to start.', 'Tæller ikke. Tryk på Stop for at starte.', 'Telt niet. Druk op Stop om te beginnen.'],
  'after-the-stand': ['That throw is not counted: the game was over. Undo if it was a reroll.', 'Det slag tæller ikke: spillet var slut. Fortryd, hvis der blev slået om.', 'Die worp telt niet: het spel was uit. Neem terug als er opnieuw werd gegooid.'],
  'game-running': ['That cannot change during a game. Finish or end it first.', 'Det kan ikke ændres under et spil. Spil færdigt, eller afslut først.', 'Dat kan niet tijdens een spel. Speel het eerst uit of beëindig het.'],
  'question-open': ['The table is asking whose the last throw was. Answer with Reroll or Stop first.', 'Bordet spørger, hvem der slog sidst. Svar først med Slå om eller Stop.', 'De tafel vraagt van wie de laatste worp was. Antwoord eerst met Opnieuw of Stop.'],
  'no-reroll': ['There is nothing to reroll: a new turn has begun.', 'Der er intet at slå om: en ny tur er begyndt.', 'Er valt niets over te gooien: er is een nieuwe beurt begonnen.'],
  'not-calibrating': ['The calibration is not asking about a roll.', 'Kalibreringen spørger ikke om et slag.', 'De kalibratie vraagt niet naar een worp.'],
  'bad-value': ['That value is not allowed.', 'Den værdi er ikke tilladt.', 'Die waarde is niet toegestaan.'],
  stale: ['The game had moved on, so nothing was done. Look again, and repeat it if you still want it.', 'Spillet var kommet videre, så intet blev gjort. Se efter, og gentag, hvis du stadig vil.', 'Het spel was al verder, dus er is niets gedaan. Kijk opnieuw en herhaal het als je dat nog wilt.'],
  'already-away': ['That player is already away.', 'Den spiller er allerede væk.', 'Die speler is al even weg.'],
  'not-away': ['That player is not away.', 'Den spiller er ikke væk.', 'Die speler is niet weg.'],
  'nobody-away': ['Nobody is away.', 'Ingen er væk.', 'Er is niemand weg.'],
  'game-waits': ['The game is waiting for a second player. Somebody must come back or join first.', 'Spillet venter på en spiller mere. Nogen må først komme tilbage eller være med.', 'Het spel wacht op een tweede speler. Er moet eerst iemand terugkomen of meedoen.'],
  'already-last-round': ['This is already the last round.', 'Dette er allerede sidste runde.', 'Dit is al de laatste ronde.'],
  'cannot-give': ['That player had finished their turn, or was not in that round. Mend an earlier throw, or delete this one.', 'Den spiller var færdig med sin tur eller var ikke med i runden. Ret et tidligere slag, eller slet dette.', 'Die speler was al klaar met de beurt, of deed die ronde niet mee. Verbeter een eerdere worp, of verwijder deze.'],
  'cannot-cancel': ['There is no calibration to cancel, or no earlier one to go back to.', 'Der er ingen kalibrering at afbryde, eller ingen tidligere at gå tilbage til.', 'Er is geen kalibratie om af te breken, of geen eerdere om naar terug te gaan.'],
  'no-such-player': ['That player is no longer at the table. Look at the seats again.', 'Den spiller er ikke længere ved bordet. Se på pladserne igen.', 'Die speler zit niet meer aan tafel. Kijk opnieuw naar de plaatsen.'],
  'name-taken': ['Another seat has that name. Add a letter or a number to tell them apart.', 'En anden plads har det navn. Tilføj et bogstav eller et tal, så de kan skelnes.', 'Een andere plaats heeft die naam al. Voeg een letter of cijfer toe.'],
  locked: ['The game has just been won. Wait a moment, and press again.', 'Spillet er lige vundet. Vent et øjeblik, og tryk igen.', 'Het spel is net gewonnen. Wacht even en druk opnieuw.'],
};

// biome-ignore format: one phrase a line
const WANTED = {
  number: ['That must be a whole number from {min} to {max}.', 'Det skal være et helt tal fra {min} til {max}.', 'Dat moet een heel getal van {min} tot en met {max} zijn.'],
  name: ['A name is one line of at most {length} characters.', 'Et navn er én linje på højst {length} tegn.', 'Een naam is één regel van hoogstens {length} tekens.'],
} as const;

export function refusalTexts({ code, wanted }: Pick<RefereeRefusal, 'code' | 'wanted'>): Translated {
  if (wanted === 'name') return translate(WANTED.name, { length: MAX_NAME_LENGTH });
  return wanted ? translate(WANTED.number, { ...wanted }) : translate(REFUSALS[code], { seats: MAX_PLAYERS });
}
