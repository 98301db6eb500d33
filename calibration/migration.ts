// Brings a calibration file of an earlier version up to today's. Nothing else knows the earlier forms.
import { z } from 'zod';
import { withoutScenery } from './stain-map.ts';

const fields = z.looseObject({}).catch({});
const cells = { width: z.int().positive(), height: z.int().positive(), detail: z.base64() };
const STAINS = z.object({ ...cells, shades: z.array(z.object({ x: z.number(), y: z.number() })) });

/** Version 1 is version 2 with no `view`, since every camera was under the glass. */
const EARLIER = z.looseObject({
  version: z.literal([1, 2]),
  lens: fields,
  survey: fields,
  sightings: z.array(fields).optional().catch(undefined),
});

/** What is missing or wrong stays so, for the check of today's form to name. */
export function migrated(json: unknown): unknown {
  const old = EARLIER.safeParse(json).data;
  if (!old) return json;
  const view = old.version === 1 ? 'below' : old.view;
  const { contrast, stains, ...lens } = old.lens;
  const { barrelDoubt, ...survey } = old.survey;
  // From below, these versions kept all the scenery, and with it the outline of anybody who had kept still.
  const scenery = view === 'below' && STAINS.safeParse(stains).data;
  return {
    ...old,
    version: 3,
    view,
    lens,
    contrast,
    stains: scenery ? withoutScenery(scenery, view, []) : stains,
    survey: { ...survey, barrelError: barrelDoubt },
    sightings: old.sightings?.map(({ flank, flankDoubt, ...die }) => ({
      ...die,
      farOffset: flank,
      farOffsetError: flankDoubt,
    })),
  };
}
