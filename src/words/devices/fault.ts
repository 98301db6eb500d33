import { Fault } from '../../errors.ts';
import { type Blanks, type Entry, translate } from '../../language.ts';

/** Turns what went wrong and how to mend it, in every language, into a function that makes that `Fault`. */
export function fault(problem: Entry, fix: Entry): (blanks?: Blanks) => Fault {
  return (blanks) => new Fault(translate(problem, blanks), translate(fix, blanks));
}

export function aptInstall(name: string): Entry {
  const command = `\`sudo apt install ${name}\``;
  return [`Run ${command}.`, `Kør ${command}.`, `Voer ${command} uit.`];
}

export function joinGroup(group: string): Entry {
  const command = `\`sudo usermod -aG ${group} $USER\``;
  return [
    `Run ${command}, and log in again.`,
    `Kør ${command}, og log ind igen.`,
    `Voer ${command} uit en meld je opnieuw aan.`,
  ];
}

export function closeTheUserOf(path: string): Entry {
  const command = `\`sudo fuser -v ${path}\``;
  return [
    `Close it; ${command} names it.`,
    `Luk det; ${command} viser, hvilket det er.`,
    `Sluit het; ${command} laat zien welk het is.`,
  ];
}
