import * as z from 'zod/mini';
import type { Written } from '../../content/checks/conform-context.ts';
import type { Address } from '../../content/editing/entry-lists.ts';
import { KINDS } from '../../content/kinds.ts';
import { type Draft, isAt } from './draft.ts';

const unreadSchema = z.object({
  kind: z.enum(KINDS),
  id: z.string(),
  text: z.string(),
  /** What the draft said of the entry when the text could last be read. */
  base: z.looseObject({}),
});

export const unfinishedSchema = z.object({
  /** JSON that cannot be read yet. */
  unread: z.optional(z.array(unreadSchema)),
  /** Sliders that have been moved but not kept, by the id of their maze plan. */
  tunings: z.optional(z.array(z.object({ id: z.string(), dials: z.record(z.string(), z.number()) }))),
  /** The site's packs that a published game is to do without. */
  leftOut: z.optional(z.array(z.string())),
});

export type Unfinished = z.output<typeof unfinishedSchema>;
export type Tuning = Record<string, number>;

export function withUnfinished(draft: Draft, changes: Unfinished): Draft {
  return { ...draft, unfinished: { ...draft.unfinished, ...changes } };
}

export function unreadOf({ unfinished }: Draft, address: Address) {
  return unfinished?.unread?.find((each) => isAt(each, address));
}

export function withUnread(
  draft: Draft,
  { kind, id }: Address,
  typed: { text: string; base: Written } | undefined,
): Draft {
  const others = draft.unfinished?.unread?.filter((each) => !isAt(each, { kind, id })) ?? [];
  return withUnfinished(draft, { unread: typed ? [...others, { ...typed, kind, id }] : others });
}

export function tuningOf({ unfinished }: Draft, id: string): Tuning | undefined {
  return unfinished?.tunings?.find((each) => each.id === id)?.dials;
}

export function withTuning(draft: Draft, id: string, dials: Tuning | undefined): Draft {
  const others = draft.unfinished?.tunings?.filter((each) => each.id !== id) ?? [];
  return withUnfinished(draft, { tunings: dials ? [...others, { id, dials }] : others });
}

/** Unfinished work follows its entry to a new id, or with `undefined` is dropped. */
export function withUnfinishedMoved(draft: Draft, from: Address, id: string | undefined): Draft {
  if (!draft.unfinished) return draft;

  const follow = <Work extends { id: string }>(work: Work, { kind }: Pick<Address, 'kind'>): Work[] => {
    if (!isAt({ kind, id: work.id }, from)) return [work];
    return id === undefined ? [] : [{ ...work, id }];
  };
  return withUnfinished(draft, {
    unread: draft.unfinished.unread?.flatMap((work) => follow(work, work)),
    tunings: draft.unfinished.tunings?.flatMap((work) => follow(work, { kind: 'maze_configs' })),
  });
}
