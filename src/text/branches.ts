import type { Branch } from '../content/borrowing.ts';
import type { Catalogues } from '../content/content.ts';
import { spriteOf } from '../content/schemas/monsters.ts';
import type { SeenEnemy } from '../game/perception.ts';
import type { Translator } from './translator.ts';

/** One thing that stairs show of the floor below. */
export interface BranchFact {
  kind: 'prize' | 'twist' | 'boss';
  sprite: string;
  name: string;
  description: string;
}

/** A film may name entries that no installed pack has, and those are left out. */
export function factsOf(branch: Branch, content: Catalogues, text: Translator): BranchFact[] {
  const fact = (kind: 'prize' | 'twist'): BranchFact[] => {
    const entry = content[`${kind}s`].find(branch[kind] ?? '');
    if (!entry) return [];

    const { id, sprite } = entry;
    return [{ kind, sprite, name: text.name(`${kind}s`, id), description: text.description(`${kind}s`, id) }];
  };
  const boss = content.monsters.find((branch.boss && content.dungeons.find(branch.dungeon)?.boss) || '');
  const guardian: BranchFact[] = boss
    ? [
        {
          kind: 'boss',
          sprite: spriteOf(boss),
          name: text.name('monsters', boss.id),
          description: text.say('branch-boss.description'),
        },
      ]
    : [];

  return [...fact('prize'), ...fact('twist'), ...guardian];
}

/** What `factsOf` gives, as sentences. */
export function branchLines(branch: Branch, text: Translator): string[] {
  const about = (kind: 'prize' | 'twist') => {
    const id = branch[kind];
    return id
      ? [
          text.say(`branch-${kind}`, {
            name: text.name(`${kind}s`, id),
            description: text.description(`${kind}s`, id),
          }),
        ]
      : [];
  };
  return [
    ...about('prize'),
    ...about('twist'),
    ...(branch.boss ? [text.say('branch-boss.description')] : []),
  ];
}

export function enemyName(
  { monster, elite }: { monster: Pick<SeenEnemy['monster'], 'id'>; elite: string | null },
  text: Translator,
): string {
  const name = text.name('monsters', monster.id);
  return elite ? text.say('elite-name', { elite: text.name('elites', elite), name }) : name;
}
