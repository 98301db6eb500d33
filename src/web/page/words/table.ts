// biome-ignore format: one phrase a line
export const TABLE = {
  'table.picture': ['The table: a glass tray for the dice, ringed by the strip of lights', 'Bordet: en glasbakke til terningerne, omkranset af lyskæden', 'De tafel: een glazen bak voor de stenen, met de lichtstrip eromheen'],
  'table.roll': ['white: thrown, red: to beat', 'hvid: slået, rød: skal slås', 'wit: gegooid, rood: te kloppen'],
  'table.throws': ['throws left', 'slag tilbage', 'worpen over'],
  'table.throw': ['Throw the dice', 'Slå terningerne', 'Gooi de stenen'],
  'table.keep': ['Keep the {die} and throw the other die', "Behold {die}'eren og slå den anden terning", 'Houd de {die} en gooi de andere steen'],
  'table.players': ['Number of players', 'Antal spillere', 'Aantal spelers'],
  'table.start': ['Start the game', 'Start spillet', 'Begin het spel'],
  'table.locked': ['Rematch in a moment…', 'Omkamp om et øjeblik…', 'Zo meteen revanche…'],
  'button.stop': ['Stop', 'Stop', 'Stop'],
  'button.reroll': ['Reroll', 'Slå om', 'Opnieuw'],
  'button.both': ['Both', 'Begge', 'Beide'],
  'button.stop.hold': ['Hold: enter by hand', 'Hold: tast et slag', 'Lang: zelf invoeren'],
  'button.reroll.hold': ['Hold: undo', 'Hold: fortryd', 'Lang: ongedaan maken'],
  'button.both.hold': ['Tap: mute\nHold: end game', 'Tryk: lyd fra\nHold: afslut', 'Kort: stil\nLang: einde spel'],
  'button.both.muted': ['Tap: unmute\nHold: end game', 'Tryk: lyd til\nHold: afslut', 'Kort: geluid\nLang: einde spel'],
} as const;
