/** Browsers give these failures no type of their own, only their wordings. */
const WORDINGS = [
  /Failed to fetch/, // Chromium
  /NetworkError|dynamically imported module/, // Firefox
  /Load failed|module script failed/, // Safari
  /Unable to preload/, // Vite
  /text did not load/, // a language's messages
];

/** Whether a part of the game that is loaded on demand did not arrive. Nothing is then wrong with the run. */
export function isFetchFailure(error: unknown): boolean {
  return WORDINGS.some((wording) => wording.test(String(error)));
}
