// The manual's picture of the six light patterns. It blinks as the strip does.

import { fill } from '../../src/language.ts';
import { type Pattern, patterns } from '../../src/present/legend.ts';
import { type Dot, DRAWING, dotsOf, type Label, labelsOf, raysOf } from '../../src/present/legend-drawing.ts';
import { BEAT_MS, type Colour } from '../../src/present/rhythm.ts';
import { LEGEND } from '../../src/words/legend.ts';

const COLUMNS = 3;
const CELL = { width: DRAWING.width + 4, height: DRAWING.height + 10 };

function css(colour: Colour): string {
  return `rgb(${colour.join(',')})`;
}

function circle(dot: Dot): string {
  const { x, y, radius, colours, blinks } = dot;
  const start = `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}" fill="${css(colours[0]!)}"`;
  if (!blinks) return `${start}/>`;
  const beats = `values="${colours.map(css).join(';')}" dur="${colours.length * BEAT_MS}ms"`;
  const rays = raysOf(dot).map((ends) => `M${ends.map((end) => `${end.x.toFixed(1)} ${end.y.toFixed(1)}`).join('L')}`);
  return (
    `${start}><animate attributeName="fill" ${beats} calcMode="discrete" repeatCount="indefinite"/></circle>` +
    `<path d="${rays.join('')}" stroke="#fff" stroke-width="0.2"/>`
  );
}

function label({ x, y, text, colour, disc }: Label): string {
  const under = disc ? circle({ x, y, radius: DRAWING.disc, colours: [disc], blinks: false }) : '';
  const at = `x="${x.toFixed(1)}" y="${(y + 1.1).toFixed(1)}"`;
  return `${under}<text ${at} fill="${css(colour)}" text-anchor="middle">${text}</text>`;
}

function cell(pattern: Pattern, index: number): string {
  const [x, y] = [(index % COLUMNS) * CELL.width + 2, Math.floor(index / COLUMNS) * CELL.height + 8];
  return [
    `<g transform="translate(${x} ${y})">`,
    `<text y="-2" font-size="3.8" font-weight="bold">${index + 1}. ${fill(LEGEND[pattern.name], 'en')}</text>`,
    `<rect width="${DRAWING.width}" height="${DRAWING.height}" rx="2" fill="${css(DRAWING.ground)}"/>`,
    dotsOf(pattern).map(circle).join(''),
    ...labelsOf(pattern, 'en').map(label),
    '</g>',
  ].join('\n');
}

export function legendPicture(): string {
  const all = patterns();
  const [width, height] = [COLUMNS * CELL.width, Math.ceil(all.length / COLUMNS) * CELL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${5 * width}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="3">`,
    '<title>The six light patterns of ordinary play</title>',
    `<rect width="${width}" height="${height}" fill="#f8f8f8"/>`,
    ...all.map((pattern, index) => cell(pattern, index)),
    '</svg>\n',
  ].join('\n');
}
