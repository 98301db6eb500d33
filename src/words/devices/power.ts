import { fault } from './fault.ts';

export const wouldNotPowerOff = fault(
  [
    'The table could not switch itself off ({reason}).',
    'Bordet kunne ikke slukke sig selv ({reason}).',
    'De tafel kon zichzelf niet uitzetten ({reason}).',
  ],
  [
    'The game is saved, so you can pull the plug. Installing its package again gives the table the right to switch off.',
    'Spillet er gemt, så du kan trække stikket ud. En ny installation af pakken giver bordet ret til at slukke.',
    'Het spel is opgeslagen, dus de stekker mag eruit. Het pakket opnieuw installeren geeft de tafel het recht om uit te gaan.',
  ],
);
