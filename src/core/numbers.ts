export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The first of the options that scores lowest. */
export function leastBy<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.POSITIVE_INFINITY;

  for (const option of options) {
    const optionScore = score(option);
    if (optionScore < bestScore) {
      best = option;
      bestScore = optionScore;
    }
  }
  return best;
}
