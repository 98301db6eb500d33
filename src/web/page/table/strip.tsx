import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { Pixel } from '../../../ports/devices.ts';
import type { TraySize } from '../../../ports/virtual.ts';
import { BETWEEN_DICE, pixelAt, type StripLayout, seatsOnShow, THROWS } from '../../../present/layout.ts';
import { client } from '../client/client.ts';
import { nameOf, say } from '../words/words.ts';
import { MARGIN, onPatch, ringPlace, type Vec3 } from './geometry.ts';

interface Props {
  readonly size: TraySize;
  readonly layout: StripLayout;
}

/** The letters that fit along the deck, all the way round. */
const LETTERS_ROUND = 100;
const LONGEST_LABEL = 13;

/** Which way words run along each side, and which way is down for them, so that none is upside down. */
// biome-ignore format: a table
const WRITING: readonly (readonly [Vec3, Vec3])[] = [
  [[1, 0, 0], [0, -1, 0]],
  [[0, 1, 0], [1, 0, 0]],
  [[1, 0, 0], [0, -1, 0]],
  [[0, -1, 0], [-1, 0, 0]],
];

/**
 * An LED at a fraction of its power still dazzles, where a screen at that fraction looks dull. `brightest` is the
 * strip's highest level, beside which a faint pixel must still look faint.
 */
function glare(pixel: Pixel, brightest: number): { colour: string; strength: number } {
  const peak = Math.max(...pixel);
  const levels = pixel.map((level) => Math.round(255 * (level / peak) ** 0.6));
  return {
    colour: `rgb(${levels.join(' ')})`,
    strength: Math.min(1, brightest / 100) ** 0.5 * (peak / brightest) ** 0.6,
  };
}

function Led({ id, pixel, brightest, place }: { id: string; pixel: Pixel; brightest: number; place: string }): VNode {
  const light = pixel.some((level) => level > 0) ? glare(pixel, brightest) : null;
  return (
    <g transform={place} class={light ? 'led lit' : 'led'}>
      <rect x="-3.2" y="-3.2" width="6.4" height="6.4" rx="1" />
      {light && (
        <g opacity={light.strength}>
          <radialGradient id={id}>
            <stop stop-color="#fff" />
            <stop offset="0.27" stop-color={light.colour} />
            <stop offset="0.42" stop-color={light.colour} stop-opacity="0.35" />
            <stop offset="1" stop-color={light.colour} stop-opacity="0" />
          </radialGradient>
          <circle r="12" fill={`url(#${id})`} />
        </g>
      )}
    </g>
  );
}

export function Strip({ size, layout }: Props): VNode {
  const shown = client.pixels.value;
  const brightest = Math.max(0, ...shown.flat());
  return (
    <g>
      {shown.map((pixel, index) => {
        const { at } = ringPlace(size, layout.pixels, index, MARGIN.strip);
        return <Led key={index} id={`glow-${index}`} {...{ pixel, brightest }} place={onPatch(at, ...WRITING[0]!)} />;
      })}
    </g>
  );
}

function Label({
  size,
  layout,
  position,
  text,
  kind,
}: Props & { position: number; text: string; kind: string }): VNode {
  const { at, side } = ringPlace(size, layout.pixels, pixelAt(layout, position), MARGIN.words);
  return (
    <text transform={onPatch(at, ...WRITING[side]!)} class={kind}>
      {text}
    </text>
  );
}

function shortened(name: string, longest: number): string {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : name;
}

/** What a real table's players know from where they sit. */
export function StripLabels({ state, ...strip }: Props & { state: TableState }): VNode {
  const places = seatsOnShow(state, strip.layout);
  const longest = Math.min(LONGEST_LABEL, Math.floor(LETTERS_ROUND / places.length));
  return (
    <g class="labels">
      <Label {...strip} position={BETWEEN_DICE} text={say('table.roll')} kind="legend" />
      <Label {...strip} position={THROWS[1]!} text={say('table.throws')} kind="legend" />
      {places.map(({ marker, lives }, index) => (
        <Label
          key={index}
          {...strip}
          position={(marker + lives.at(-1)!) / 2}
          text={shortened(nameOf(state.names, index + 1), longest)}
          kind={state.expected?.seat === index + 1 ? 'turn' : ''}
        />
      ))}
    </g>
  );
}
