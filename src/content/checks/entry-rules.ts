import { fieldOf, type Located, nearestTo, quoted } from '../../formats/located.ts';
import { foldId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import type { Severity } from '../problem.ts';
import { ARENA_SIDES } from '../schemas/bosses.ts';
import { type Monster, spriteOf, treeOf } from '../schemas/monsters.ts';
import { isProfileCount, MONSTER_COUNTS } from '../schemas/progress.ts';
import { FLOOR_LETTER } from '../schemas/rooms.ts';
import type { Checked } from './check-kind.ts';
import { followName, type MergedContent } from './names.ts';
import { nodesOf, type PartialEntry, type Path } from './partial-entry.ts';

interface RuleContext {
  content: MergedContent;
  checked: Checked;
  at(...path: Path): Located;
  /** A new check says `error since 1.1`: only a warning for an entry that an older file has had a hand in. */
  say(severity: Severity | `error since ${string}`, path: Path, message: string): void;
}

/** The screen shows about this many cells around the hero. */
const WIDEST_SIGHT = 12;
const SMALLEST_MAZE_SIDE = 11;

/** What a schema cannot say, because it takes more than one field. */
const RULES: { [K in Kind]?: (entry: PartialEntry<K>, context: RuleContext) => void } = {
  monsters(monster, context) {
    checkSprite(monster, context);
    checkTree(monster, context);
    checkPhases(monster, context);
    checkArena(monster, context);
  },

  behaviors({ root }, { at, say }) {
    for (const { path } of nodesOf(root)) {
      const given = ['do', 'first', 'use'].filter((key) => fieldOf(at(...path), key)?.value);
      const found = given.map(quoted).join(' and ') || 'none';

      if (given.length !== 1)
        say('error', path, `A node needs exactly one of "do", "first" and "use", but has ${found}.`);
    }
  },

  events({ choices }, { say }) {
    if (choices?.every((choice) => choice?.cost || choice?.ppCost)) {
      say('error', ['choices'], 'One choice must be free, or a hero with no gold could not go on.');
    }
  },

  encounters(table, context) {
    checkDrawLists(table, context);
  },

  dungeons(dungeon, context) {
    checkDrawLists(dungeon, context);
    checkSide(dungeon.size?.first, ['size', 'first'], context);
    checkSide(dungeon.size?.last, ['size', 'last'], context);
  },

  maze_configs({ width, height }, context) {
    checkSide(width, ['width'], context);
    checkSide(height, ['height'], context);
  },

  achievements(achievement, { say }) {
    const { count } = achievement;
    if (!count) return;

    if (achievement.monster && !MONSTER_COUNTS.includes(count)) {
      say(
        'error',
        ['monster'],
        `"monster" narrows only ${MONSTER_COUNTS.map(quoted).join(', ')}, not ${quoted(count)}.`,
      );
    }

    const { within = 'all', limits = [], dungeon, hero, daily } = achievement;
    if (isProfileCount(count) && (within !== 'all' || limits.length > 0 || dungeon || hero || daily)) {
      say(
        'error',
        ['count'],
        `${quoted(count)} is counted over the whole profile, so it cannot be narrowed or limited.`,
      );
    }
  },

  rules({ sight }, { say }) {
    for (const key of ['range', 'shutteredRange'] as const) {
      const message = `Sight above ${WIDEST_SIGHT} cells can reach past the edge of the screen.`;
      if ((sight?.[key] ?? 0) > WIDEST_SIGHT) say('warning', ['sight', key], message);
    }
  },
};

export function checkEntryRules<K extends Kind>(kind: K, checked: Checked, content: MergedContent): void {
  const at = (...path: Path) => nearestTo(checked.node, path);
  const say: RuleContext['say'] = (severity, path, message) => {
    const [, since] = severity.split('error since ');
    if (since) content.report.errorSince(since, checked.node, at(...path), message, checked.id);
    else content.report[severity as Severity](at(...path), message, checked.id);
  };

  RULES[kind]?.(checked.entry as PartialEntry<K>, { content, checked, at, say });
}

function checkSprite(monster: PartialEntry<'monsters'>, { content, checked, at, say }: RuleContext): void {
  const { sprite, prefabPath } = monster;

  for (const key of ['prefabPath', 'spriteFolder'] as const) {
    const path = monster[key] ?? '';
    if (path.split(/[/\\]/).includes('..'))
      say('error', [key], `The path ${quoted(path)} leads out of the pack.`);
  }

  if (prefabPath && !sprite) {
    followName('sprites', spriteOf(monster as Monster), at('prefabPath'), checked.id, content);
  } else if (!('sprite' in monster || 'prefabPath' in monster || checked.isPartial)) {
    say('error', [], 'A monster needs a "sprite" or a "prefabPath".');
  }
}

function checkTree(monster: PartialEntry<'monsters'>, { content, checked, say }: RuleContext): void {
  const { ai, archetype } = monster;
  if (!ai?.behavior || !archetype || 'tree' in ai || checked.isPartial) return;

  const id = treeOf(monster as Monster);
  const tree = content.merged.behaviors.drafts.get(foldId(id));
  if ((tree?.id === id && !tree.disabledBy) || content.mayBeUnreadable('behaviors', id)) return;

  const lack = tree?.disabledBy ? 'is disabled' : 'is not among the behaviors';
  say(
    'error',
    ['ai', 'behavior'],
    `Its behaviour tree ${quoted(id)} ${lack}. Add it, or name another in "tree".`,
  );
}

function checkPhases({ traits }: PartialEntry<'monsters'>, { say }: RuleContext): void {
  const second = traits?.phases?.second?.at;
  const third = traits?.phases?.third?.at;
  if (second === undefined || third === undefined || third < second) return;

  const message = `The third phase (at ${third}) must begin at less health than the second (at ${second}).`;
  say('error', ['traits', 'phases', 'third', 'at'], message);
}

function checkArena({ traits }: PartialEntry<'monsters'>, { say }: RuleContext): void {
  const { first, second, third, legend = [] } = traits?.arena ?? {};
  const known = new Set([FLOOR_LETTER, ...legend.map((entry) => entry?.letter)]);
  const width = [...(first?.[0] ?? '')].length;
  const { least, most } = ARENA_SIDES;
  if (!first) return;

  if (![width, first.length].every((side) => side === least || side === most)) {
    const message = `The arena is ${width} by ${first.length} cells, but each side must be ${least} or ${most}.`;
    say('error', ['traits', 'arena', 'first'], message);
    return;
  }

  for (const [phase, rows] of Object.entries({ first, second, third })) {
    const path = ['traits', 'arena', phase];
    if (!rows) continue;
    if (rows.length !== first.length)
      say('error', path, `It has ${rows.length} rows, but the first picture has ${first.length}.`);

    for (const [y, row = ''] of rows.entries()) {
      const letters = [...row];
      const stray = letters.find((letter) => !known.has(letter));

      if (letters.length !== width)
        say(
          'error',
          [...path, y],
          `Row ${y + 1} has ${letters.length} cells, but the arena is ${width} wide.`,
        );
      if (stray) say('error', [...path, y], `The letter ${quoted(stray)} is not in the legend.`);
    }
  }
}

function checkDrawLists(entry: object, { say }: RuleContext): void {
  for (const [key, list] of Object.entries(entry)) {
    if (!Array.isArray(list)) continue;

    for (const [index, draw] of (list as ({ floors?: number[] } | undefined)[]).entries()) {
      const [first = 0, last = first] = draw?.floors ?? [];
      if (first > last)
        say(
          'error',
          [key, index, 'floors'],
          `The first floor (${first}) must not be after the last (${last}).`,
        );
    }
  }
}

function checkSide(side: number | undefined, path: Path, { say }: RuleContext): void {
  if (side === undefined) return;

  if (side < SMALLEST_MAZE_SIDE) {
    say('notice', path, `The size ${side} becomes ${SMALLEST_MAZE_SIDE}, the smallest that a maze can have.`);
  } else if (side % 2 === 0) {
    say('notice', path, `The size ${side} becomes ${side + 1}, because a maze's sides are odd.`);
  }
}
