import { type Translated, translate } from '../language.ts';

export function folderInUse(folder: string): Translated {
  return translate(
    [
      'Another mexico play is already using {folder}; stop it, or give this one its own --data.',
      'En anden mexico play bruger allerede {folder}; stop den, eller giv denne sin egen --data.',
      'Een andere mexico play gebruikt {folder} al; stop die, of geef deze een eigen --data.',
    ],
    { folder },
  );
}
