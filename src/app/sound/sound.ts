import type { Soundtrack } from './soundtrack.ts';

/** What a browser takes as leave to make sound. */
const GESTURES = ['keydown', 'pointerup'];

let soundtrack: Soundtrack | undefined;
let asked = false;

/** This file is all of sound that the first frame loads. The rest comes with the first gesture. */
export function startSound(): void {
  for (const gesture of GESTURES) addEventListener(gesture, () => void wakeSound(), { capture: true });
}

export const hear: Soundtrack['hear'] = (events, seen, content) => soundtrack?.hear(events, seen, content);

/** A gamepad's press sends no event, though Chromium takes it as leave too. */
export async function wakeSound(): Promise<void> {
  if (asked) return soundtrack?.wake();
  asked = true;

  try {
    const { Soundtrack } = await import('./soundtrack.ts');
    soundtrack = new Soundtrack();
  } catch {
    // The browser has no audio, or the script did not arrive. Nothing in the game depends on sound.
  }
}
