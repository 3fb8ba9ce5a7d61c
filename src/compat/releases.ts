/** The last release that played by each earlier rules version, and so the one that can verify its replays. */
const LAST_RELEASES: Partial<Record<number, string>> = { 1: '0.1.0' };

export function releaseWithRules(rulesVersion: number): string | undefined {
  return LAST_RELEASES[rulesVersion];
}
