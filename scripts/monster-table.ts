import type { Catalogues } from '../src/content/content.ts';

/** The table of docs/monsters.md: each monster's rule, as its inspect card tells it. */
export function monsterTable({ monsters }: Catalogues): string {
  const rows = monsters.all
    .filter(({ rule }) => rule)
    .map(({ displayName, rule, defeats }) => `| ${displayName} | ${rule} | ${defeats.join(', ')} |`);

  return ['| Monster | Its rule | Defeats |', '|---|---|---|', ...rows].join('\n');
}
