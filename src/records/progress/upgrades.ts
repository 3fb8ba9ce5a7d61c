import type { Upgrade } from '../../content/schemas/progress.ts';
import type { Profile } from './profile.ts';

export function rankOf(profile: Profile, { id }: Upgrade): number {
  return profile.upgrades[id] ?? 0;
}

/** The price of the next rank, if there is one. */
export function priceOf(profile: Profile, upgrade: Upgrade): number | undefined {
  return upgrade.costs[rankOf(profile, upgrade)];
}

/** The profile with the next rank bought, or the same profile if it cannot be. */
export function withUpgrade(profile: Profile, upgrade: Upgrade): Profile {
  const price = priceOf(profile, upgrade);
  if (price === undefined || price > profile.gold) return profile;

  const upgrades = { ...profile.upgrades, [upgrade.id]: rankOf(profile, upgrade) + 1 };
  return { ...profile, gold: profile.gold - price, upgrades };
}
