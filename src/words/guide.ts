// What the printed guide says. In each language it must fit one page of Letter, which is shorter than A4.
import type { Entry } from '../language.ts';

// biome-ignore format: one phrase a line
export const GUIDE = {
  'title': ['How to play Mexico', 'Sådan spiller I Mexico', 'Zo speel je Mexico'],
  'game': [
    'Throw both dice into the tray, and read the higher first: a 4 and a 6 is 64. The leader may throw up to three times, and only the last throw counts. The others follow clockwise, with no more throws than the leader took. The lowest roll loses a life, or two if anybody threw Mexico, and leads the next round. The last player with lives wins.',
    "Slå med begge terninger i bakken, og læs den højeste først: en 4'er og en 6'er er 64. Forhånd må slå op til tre gange, og kun det sidste slag tæller. De andre følger med uret og har højst lige så mange slag. Det laveste slag mister et liv, eller to hvis nogen slog Mexico, og starter næste runde. Den sidste med liv tilbage vinder.",
    'Gooi beide stenen in de bak en lees de hoogste eerst: een 4 en een 6 is 64. Wie begint mag tot drie keer gooien, en alleen de laatste worp telt. De anderen volgen met de klok mee, met hoogstens evenveel worpen. De laagste worp verliest een leven, of twee als iemand Mexico gooide, en begint de volgende ronde. Wie als laatste levens heeft, wint.',
  ],
  'ranking': ['Best is 21, Mexico. Then come the doubles from 66 to 11, and then the rest from 65 down to 31.', 'Bedst er 21, Mexico. Så kommer to ens fra 66 til 11, og så resten fra 65 ned til 31.', 'Het beste is 21, Mexico. Dan komen de dubbels van 66 tot 11, en dan de rest van 65 tot 31.'],
  'advice': ['Good to know', 'Godt at vide', 'Goed om te weten'],
  'qr.wifi': ["1. Join the table's Wi-Fi", '1. Gå på bordets wi-fi', '1. Verbind met de wifi'],
  'qr.password': ['Password: {password}', 'Kode: {password}', 'Wachtwoord: {password}'],
  'qr.wifi-page': ['2. Open the scores', '2. Åbn stillingen', '2. Open de stand'],
  'qr.home-page': ['Or, on the home network', 'Eller på hjemmenettet', 'Of, op het thuisnetwerk'],
  'qr.page': ['The scores on your phone', 'Stillingen på din telefon', 'De stand op je telefoon'],
  'cutting': ['Print at full size on one side of matt white card, and cut along the thin lines.', 'Udskriv i fuld størrelse på den ene side af mat, hvidt karton, og klip langs de tynde streger.', 'Druk af op ware grootte op één kant van mat wit karton, en knip langs de dunne lijnen.'],
} as const satisfies Record<string, Entry>;

/** When, what Stop does, and what Reroll does. */
// biome-ignore format: one row a line
export const BUTTONS: readonly (readonly Entry[])[] = [
  [['The buttons', 'Knapperne', 'De knoppen'], ['STOP', 'STOP', 'STOP'], ['REROLL', 'SLÅ OM (REROLL)', 'OPNIEUW (REROLL)']],
  [['Between games', 'Mellem spil', 'Tussen twee spellen'], ['Start a game', 'Start et spil', 'Begin een spel'], ['Change the number of players', 'Skift antallet af spillere', 'Wijzig het aantal spelers']],
  [['After your throw', 'Efter dit slag', 'Na je worp'], ['Keep it, and pass the dice', 'Behold det, og giv terningerne videre', 'Blijf staan en geef de stenen door'], ['Press before you throw again', 'Tryk, før du slår igen', 'Druk voordat je opnieuw gooit']],
  [['Two rows flash white', 'To rækker blinker hvidt', 'Twee rijen knipperen wit'], ["It was the next player's throw", 'Det var den næste spillers slag', 'Het was de worp van de volgende'], ["It was the same player's throw", 'Det var den samme spillers slag', 'Het was de worp van dezelfde speler']],
  [['One die winks', 'En terning blinker', 'Eén steen knippert'], ['This die is right', 'Denne terning er rigtig', 'Deze steen klopt'], ['Change this die', 'Skift denne terning', 'Wijzig deze steen']],
  [['Held for 2 seconds', 'Holdt i 2 sekunder', '2 seconden ingedrukt'], ['Enter a throw by hand', 'Tast et slag ind', 'Voer een worp zelf in'], ['Undo the last move', 'Fortryd sidste træk', 'Neem de laatste zet terug']],
];

// biome-ignore format: one paragraph a line
export const ADVICE: readonly Entry[] = [
  ['If the white light moves on by itself after a throw, press only when it is at the wrong player.', 'Hvis det hvide lys selv flytter sig efter et slag, så tryk kun, når det står ved den forkerte spiller.', 'Gaat het witte lampje na een worp vanzelf verder, druk dan alleen als het bij de verkeerde speler staat.'],
  ['Let the dice roll: dice that are only laid down do not count. If a die is cocked or missing, red lights flash, and you throw again for free.', 'Lad terningerne rulle: terninger, der kun lægges ned, tæller ikke. Står en på kant eller mangler, blinker det rødt, og du slår om gratis.', 'Laat de stenen rollen: stenen die alleen worden neergelegd, tellen niet. Ligt er een scheef of ontbreekt er een, dan knippert het rood en gooi je gratis opnieuw.'],
  ['Take the dice out and lay a card face down on the glass to change a rule, to join or leave, or to go away and come back. A faint row is away.', 'Tag terningerne op, og læg et kort med forsiden nedad på glasset for at ændre en regel, komme med, gå eller holde pause. En svag række holder pause.', 'Haal de stenen eruit en leg een kaart omgekeerd op het glas om een regel te wijzigen, mee te doen, te stoppen of even weg te gaan. Een zwakke rij is even weg.'],
  ['At a crowded table a bright light is two lives, and a faint one is one.', 'Ved et fyldt bord er et klart lys to liv, og et svagt er ét.', 'Aan een volle tafel is een fel lampje twee levens, en een zwak lampje één.'],
  ['Tap both buttons to mute. Hold both for 3 seconds to end the game.', 'Tryk på begge knapper for at slå lyden fra. Hold dem i 3 sekunder for at afslutte spillet.', 'Tik beide knoppen aan om te dempen. Houd ze 3 seconden vast om het spel te beëindigen.'],
  ['The camera watches the tray. The table keeps small pictures of the dice, and none of you.', 'Kameraet ser på bakken. Bordet gemmer små billeder af terningerne og ingen af jer.', 'De camera kijkt naar de bak. De tafel bewaart kleine foto’s van de stenen, en geen van jullie.'],
];
