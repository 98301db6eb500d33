// The manual's pictures. OpenSCAD draws the builds from their models.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import sharp from 'sharp';
import { LEGEND_LAYOUT, patterns } from '../../src/present/legend.ts';
import { DARK } from '../../src/present/rhythm.ts';
import { seatColour } from '../../src/present/seat-colours.ts';
import { printSheet } from '../../src/print/sheet.ts';
import { CARDS } from '../../src/referee/cards.ts';
import { MODEL, PARAMETERS } from './drawings.ts';
import { legendPicture } from './legend-picture.ts';
import { assignments, measure, type Parameters } from './openscad.ts';
import { pegPlaces } from './seat-pegs.ts';

/** `camera` is OpenSCAD's: the point looked at, three turns and a distance; or the eye and the point looked at. */
type View = readonly [model: string, show: string, camera: string];

const TABLE: View = ['enclosure', 'table', '0,-20,-150,55,0,25,1900'];
const FRAME_BOX: View = ['frame-box', 'table', '0,-60,-150,58,0,25,1900'];
const WEBCAM: View = ['webcam', 'table', '-170,60,110,68,0,15,2200'];

/** The views in each picture, from left to right. */
const PICTURES: Readonly<Record<string, readonly View[]>> = {
  enclosure: [TABLE, ['enclosure', 'open', '0,0,10,72,0,30,2300']],
  // From a chair, with the box on the floor, and with the box on a low table.
  seated: [
    ['enclosure', 'table', '250,-950,800,0,-15,0'],
    ['enclosure', 'table', '-500,1100,360,0,0,0'],
  ],
  'build-box': [['enclosure', 'box', '0,0,-190,48,0,30,2400']],
  'build-chamber': [['enclosure', 'chamber', '0,0,-170,70,0,30,1800']],
  'build-top': [['enclosure', 'top', '0,-10,140,66,0,25,1750']],
  'build-strip': [['enclosure', 'strip', '0,-30,0,0,0,0,1700']],
  'build-bay': [['enclosure', 'bay', '0,0,-320,12,0,0,1700']],
  'frame-box': [FRAME_BOX, ['frame-box', 'box', '60,-50,-150,68,0,25,2000']],
  'frame-box-top': [['frame-box', 'top', '50,0,110,64,0,25,1600']],
  'rung-1': [WEBCAM],
  'rung-2': [FRAME_BOX],
  'rung-3': [TABLE],
};

const BACKGROUND = '#f8f8f8';
const SMALL = { palette: true, colours: 128, effort: 4, dither: 0 } as const;

/** The strip and the pegs as they are in the middle of a real round. */
function inPlay(): Parameters {
  const { beats, rows } = patterns().find(({ name }) => name === 'to-beat')!;
  const places = pegPlaces(measure(MODEL, PARAMETERS), LEGEND_LAYOUT, rows.length);
  return {
    lit: beats[0]!.map((colour) => (colour === DARK ? '#333333' : colour.map((level) => level / 255))),
    pegs: places.map((at, index) => [at, seatColour(index + 1).css, seatColour(index + 1).ink]),
  };
}

async function drawView([model, show, camera]: View, scratch: string, parameters: Parameters): Promise<Buffer> {
  // OpenSCAD needs a display to draw in colour.
  const display = process.platform === 'linux' && !process.env.DISPLAY ? ['xvfb-run', '-a'] : [];
  const file = join(scratch, 'view.png');
  // The labels face the camera, which OpenSCAD does not tell a model of by itself.
  const numbers = camera.split(',').map(Number);
  const [target, turns, distance] = [numbers.slice(0, 3), numbers.slice(3, 6), numbers[6] ?? 0];
  const defines = assignments({ ...parameters, show, $target: target, $turns: turns, $distance: distance }).flatMap(
    (assignment) => ['-D', assignment],
  );
  const options = [...defines, `--camera=${camera}`, '--imgsize=1400,1200', '--colorscheme=Tomorrow'];
  const [program, ...words] = [...display, 'openscad', ...options, '-o', file, join(MODEL, `${model}.scad`)];
  execFileSync(program!, words, { stdio: 'pipe' });
  return sharp(file).trim().toBuffer();
}

/** The first two pages of what `mexico cards` prints. */
async function cardsPicture(): Promise<Buffer> {
  const { pdf } = await printSheet({ paper: 'a4', cards: CARDS, guide: { url: 'http://mexico.local:8021/' } });
  const pages = ['1', '2'].map((page) =>
    execFileSync('pdftoppm', ['-png', '-r', '60', '-f', page, '-l', page, '-'], { input: pdf }),
  );
  return sharp(pages, { join: { across: 2, shim: 4, background: '#c0c0c0' } })
    .png(SMALL)
    .toBuffer();
}

/** Each picture whose name contains `word`, by its file's name. */
export async function* pictures(
  scratch: string,
  word: string,
): AsyncGenerator<[name: string, content: string | Buffer]> {
  if ('lights'.includes(word)) yield ['lights.svg', legendPicture()];
  if ('cards'.includes(word)) yield ['cards.png', await cardsPicture()];
  const parameters = inPlay();
  for (const [name, views] of Object.entries(PICTURES).filter(([name]) => name.includes(word))) {
    const drawn: Buffer[] = [];
    for (const view of views) drawn.push(await drawView(view, scratch, parameters));
    const side = {
      across: drawn.length,
      shim: 60,
      background: BACKGROUND,
      halign: 'centre',
      valign: 'centre',
    } as const;
    const whole = drawn.length > 1 ? await sharp(drawn, { join: side }).toBuffer() : drawn[0]!;
    const [width, height] = name.startsWith('rung') ? [320, 260] : [drawn.length > 1 ? 1120 : 720, 560];
    const fitted = sharp(whole).resize(width, height, { fit: 'inside' });
    const framed = fitted.extend({ top: 12, bottom: 12, left: 12, right: 12, background: BACKGROUND });
    yield [`${name}.png`, await framed.png(SMALL).toBuffer()];
  }
}
