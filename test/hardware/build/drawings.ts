// Joins the defaults of the settings and the firmware to hardware/build, which may import neither.
import { fileURLToPath } from 'node:url';
import { ARDUINO_PINS } from '../../../firmware-bridge/wiring.ts';
import { circuitOf, type Defaults } from '../../../hardware/build/circuit.ts';
import { wiringDiagram } from '../../../hardware/build/diagram.ts';
import { DESIGN } from '../../../hardware/build/dimensions.ts';
import { assignments, exportModel, measure, parametersOf } from '../../../hardware/build/enclosure.ts';
import { cutList, GENERATED, lampMetres, partsList, pinTable } from '../../../hardware/build/lists.ts';
import { DEFAULT_SETTINGS } from '../../../src/cli/settings.ts';

export const BUILD = fileURLToPath(new URL('../../../hardware/build/', import.meta.url));
export const MODEL = `${BUILD}enclosure`;

export const DEFAULTS: Defaults = {
  stopPin: DEFAULT_SETTINGS.buttons.stopPin,
  rerollPin: DEFAULT_SETTINGS.buttons.rerollPin,
  stripPin: ARDUINO_PINS.strip,
  buzzerPin: ARDUINO_PINS.buzzer,
  pixels: DEFAULT_SETTINGS.strip.pixels,
  budgetMilliamps: DEFAULT_SETTINGS.strip.currentBudgetMa,
};

export const PARAMETERS = parametersOf(DESIGN, DEFAULTS.pixels);

/** The text of each generated document, by its path in hardware/build. */
export function documents(): Record<string, string> {
  const measures = measure(MODEL, PARAMETERS);
  const circuit = circuitOf(DEFAULTS, lampMetres(measures));
  return {
    'parts.md': partsList(DESIGN, circuit, measures),
    'wiring.md': pinTable(circuit),
    'wiring.svg': wiringDiagram(circuit),
    'enclosure/cut-list.md': cutList(DESIGN, measures),
    'enclosure/design.scad': `// ${GENERATED}\n${assignments(PARAMETERS).join(';\n')};\n`,
  };
}

export function cutFiles(): Record<string, string> {
  const files = measure(MODEL, PARAMETERS).parts.flatMap(([show]) =>
    (['svg', 'dxf'] as const).map((format) => [
      `enclosure/cut/${show}.${format}`,
      exportModel(MODEL, format, { ...PARAMETERS, show }),
    ]),
  );
  return Object.fromEntries(files);
}
