import { quoted } from '../formats/located.ts';

const MOST_SHOWN = 6;

export interface Walk<T> {
  /** Everything, each after all that it leads to, and otherwise in the order given. */
  order: T[];
  /** Each ends with the one that leads back to its first. No two share a member. */
  cycles: T[][];
}

/** A depth-first walk with a stack of its own, since a chain can be thousands of entries long. */
export function walkGraph<T>(nodes: Iterable<T>, leadsTo: (node: T) => readonly T[]): Walk<T> {
  const done = new Set<T>();
  const cycles: T[][] = [];
  const depths = new Map<T, number>();
  const trail: { node: T; ahead: T[]; lastInCycle: number }[] = [];

  const enter = (node: T) => {
    const depth = depths.get(node);
    const lastInCycle = trail.at(-1)?.lastInCycle ?? -1;
    if (done.has(node)) return;

    if (depth === undefined) {
      depths.set(node, trail.length);
      trail.push({ node, ahead: leadsTo(node).toReversed(), lastInCycle });
    } else if (depth > lastInCycle) {
      const members = trail.slice(depth);
      for (const [index, member] of members.entries()) member.lastInCycle = depth + index;
      cycles.push(members.map((member) => member.node));
    }
  };

  for (const start of nodes) {
    enter(start);

    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const next = step.ahead.pop();

      if (next === undefined) {
        done.add(step.node);
        trail.pop();
      } else {
        enter(next);
      }
    }
  }
  return { order: [...done], cycles };
}

/** As in `"a" → "b" → "a"`. */
export function describeCycle(ids: readonly string[]): string {
  const shown = ids.slice(0, MOST_SHOWN).map(quoted);
  return [...shown, ...(ids.length > MOST_SHOWN ? ['…'] : []), shown[0]].join(' → ');
}
