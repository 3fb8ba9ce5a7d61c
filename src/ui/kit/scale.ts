/** The least room, in interface pixels, that layouts may count on: along the longer side, and the shorter. */
const ROOM = { long: 600, short: 340 };

/** On a phone, room gives way to text that can be read. */
const SMALLEST_PIXEL = 1.3;

/** A window with fewer lines than this gets the class `low`. A media query's `rem` would ignore the text size. */
const LOW_REMS = 28;

/** The fonts are sharp at whole multiples of these sizes. */
const BODY_FONT_PIXELS = 10;
const FINE_FONT_PIXELS = 12;
const FINE_SHARE = 0.6;

/**
 * Sizes the whole interface for the window, and for the player's text size (1 is normal). `--px` is one pixel of
 * interface art, always a whole number of the screen's own. `1rem` is the body text, ten such pixels tall.
 */
export function fitInterface(textSize: number): void {
  const { innerWidth, innerHeight, devicePixelRatio: density } = window;
  const roomy = Math.min(
    Math.max(innerWidth, innerHeight) / ROOM.long,
    Math.min(innerWidth, innerHeight) / ROOM.short,
  );
  const normal = Math.max(Math.floor(roomy * density), Math.round(SMALLEST_PIXEL * density * 2) / 2);
  const fine = Math.max(density, Math.round(normal * FINE_SHARE));

  const rem = (BODY_FONT_PIXELS * normal * textSize) / density;

  const { style, classList } = document.documentElement;
  classList.toggle('low', innerWidth > innerHeight && innerHeight < LOW_REMS * rem);
  style.setProperty('--px', `${Math.max(1, Math.floor(normal * textSize)) / density}px`);
  style.setProperty('--fine', `${(FINE_FONT_PIXELS * fine * textSize) / density}px`);
  style.fontSize = `${rem}px`;
}
