/** The Arduino's digital pins. The wiring diagram is drawn from these, and the firmware is tested on them. */
export const ARDUINO_PINS = { strip: 6, buzzer: 9 } as const;

/** The longest strip that the board has memory for. */
export const MAX_PIXELS = 150;

/** The order in which a strip takes the bytes of a pixel. WS2812 and WS2812B are `grb`. */
export const COLOUR_ORDERS = ['grb', 'rgb', 'brg', 'rbg', 'gbr', 'bgr'] as const;
export type ColourOrder = (typeof COLOUR_ORDERS)[number];
