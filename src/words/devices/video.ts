// What can be wrong with a video file that stands in for the camera.
import { fault } from './fault.ts';

export const noFfmpeg = fault(
  ['ffmpeg is not installed.', 'ffmpeg er ikke installeret.', 'ffmpeg is niet geïnstalleerd.'],
  [
    'Install it with `sudo apt install ffmpeg` (`brew install ffmpeg` on a Mac).',
    'Installér det med `sudo apt install ffmpeg` (`brew install ffmpeg` på en Mac).',
    'Installeer het met `sudo apt install ffmpeg` (`brew install ffmpeg` op een Mac).',
  ],
);

export const noFile = fault(
  ['There is no video file at {path}.', 'Der er ingen videofil på {path}.', 'Er staat geen videobestand op {path}.'],
  ['Check the path.', 'Tjek stien.', 'Controleer het pad.'],
);

export const notVideo = fault(
  [
    '{path} is not a video that ffmpeg can read.',
    '{path} er ikke en video, som ffmpeg kan læse.',
    '{path} is geen video die ffmpeg kan lezen.',
  ],
  [
    'Give a whole video file, such as an MP4.',
    'Angiv en hel videofil, for eksempel en MP4.',
    'Geef een volledig videobestand op, bijvoorbeeld een MP4.',
  ],
);

export const breaksOff = fault(
  [
    '{path} breaks off after {count} frames ({reason}).',
    '{path} slutter brat efter {count} billeder ({reason}).',
    '{path} breekt af na {count} beelden ({reason}).',
  ],
  ['Copy or record it again.', 'Kopiér eller optag den igen.', 'Kopieer hem of neem hem opnieuw op.'],
);

export const unforeseen = fault(
  ['The video failed ({reason}).', 'Videoen fejlede ({reason}).', 'De video is mislukt ({reason}).'],
  [
    'Check that it plays in another program.',
    'Tjek, at den kan afspilles i et andet program.',
    'Controleer of hij in een ander programma afspeelt.',
  ],
);
