// What makes one floor of a branching dungeon differ from the floor that it borrows.
import { digest, hashOf } from '../core/hash.ts';
import type { Catalogues } from './content.ts';
import type { Draw } from './floor-design.ts';
import { DEFAULT_ID } from './kinds.ts';
import type { Elite, Twist } from './schemas/branching.ts';
import type { Dungeon } from './schemas/dungeons.ts';
import type { Monster } from './schemas/monsters.ts';
import type { Rules } from './schemas/rules.ts';

interface Roster {
  enemies: Draw[];
  guards: Draw[];
}

/** With fewer, rooms would be filled with copies of one monster. */
const SMALLEST_ROSTER = 4;

const elites = new WeakMap<Elite, Map<Monster, Monster>>();

export function highestTier({ branching }: Dungeon): number {
  return branching?.tiers.length ?? 0;
}

/** The rules of every tier up to this one. */
export function twistsOfTier(content: Catalogues, { branching }: Dungeon, tier: number): Twist[] {
  return (branching?.tiers ?? []).slice(0, tier).flatMap((id) => content.twists.find(id) ?? []);
}

/** Each twist changes only the numbers in which its rules differ from the default, so that several can hold at once. */
export function twistedRules(content: Catalogues, rules: Rules, twists: readonly Twist[]): Rules {
  const usual = content.rules.get(DEFAULT_ID);
  const patches = twists.flatMap((twist) => (twist.rules ? content.rules.get(twist.rules) : []));

  return patches.reduce((sum, patch) => withChanges(sum, patch, usual), rules);
}

function withChanges(rules: Rules, { id: _id, daily: _daily, ...groups }: Rules, usual: Rules): Rules {
  const patched = Object.entries(groups).map(([key, numbers]) => {
    const group = key as keyof typeof groups;
    const before = new Map(Object.entries(usual[group]));
    const changes = Object.entries(numbers).filter(
      ([name, value]) => hashOf(value) !== hashOf(before.get(name)),
    );
    return [group, { ...rules[group], ...Object.fromEntries(changes) }];
  });
  return { ...rules, ...Object.fromEntries(patched) };
}

/** Those of a dungeon's monsters that one run meets. Its patrols are drawn first, so that there are always some. */
export function drawRoster({ enemies, guards }: Roster, share: number, seed: string): Roster {
  // One order serves every biome of a run, or a monster that lives in several would be met in nearly every run.
  const inRunOrder = (ids: string[]) =>
    ids.toSorted((a, b) => digest(`${seed}\n${a}`)[0] - digest(`${seed}\n${b}`)[0]);
  const idsIn = (draws: Draw[]) => [...new Set(draws.map(({ id }) => id))];
  const patrols = idsIn(enemies);
  const everyone = idsIn([...enemies, ...guards]);

  const onPatrol = inRunOrder(patrols).slice(0, Math.max(1, Math.floor(patrols.length * share)));
  const others = inRunOrder(everyone.filter((id) => !onPatrol.includes(id)));
  const drawn = [...onPatrol, ...others].slice(
    0,
    Math.max(SMALLEST_ROSTER, Math.round(everyone.length * share)),
  );
  const isDrawn = ({ id }: Draw) => drawn.includes(id);

  return {
    enemies: enemies.filter(isDrawn),
    guards: (guards.some(isDrawn) ? guards : enemies).filter(isDrawn),
  };
}

/** An elite is one of a kind, and its trait must be news. */
export function suitsElite({ traits }: Monster, elite: Elite): boolean {
  const isOdd = traits.swarm || traits.disguised || traits.blackhole || traits.splitter || traits.volatile;
  return !isOdd && !Object.keys(elite.traits).some((name) => name in traits);
}

/** It is asked for many times a tick, so each pair is made once. */
export function asElite(monster: Monster, elite: Elite): Monster {
  const known = elites.get(elite) ?? new Map<Monster, Monster>();
  const made = known.get(monster);
  if (made) return made;

  const { loot, traits } = monster;
  const promoted = {
    ...monster,
    traits: { ...elite.traits, ...traits },
    loot: { ...loot, goldMin: loot.goldMin + elite.gold, goldMax: loot.goldMax + elite.gold },
  };
  elites.set(elite, known.set(monster, promoted));
  return promoted;
}
