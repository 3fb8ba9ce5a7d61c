import type { Written } from '../../content/checks/conform-context.ts';
import type { Card } from '../../content/editing/library.ts';
import { isObject, isSame } from '../../content/editing/values.ts';
import type { Draft } from './draft.ts';
import { withOwnFields } from './edits.ts';
import { unreadOf, withUnread } from './unfinished.ts';

/** What was typed, with whatever else has changed since it was begun. */
function rebased(base: unknown, typed: unknown, now: unknown): unknown {
  if (isSame(typed, base)) return now;
  if (!isObject(typed) || !isObject(now)) return typed;

  const before = isObject(base) ? base : {};
  const fields = Object.keys({ ...typed, ...now }).map((key) => [
    key,
    rebased(before[key], typed[key], now[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** `own` is what the text says. Text that cannot be read is kept as it is, and changes nothing until it can. */
export function withTypedJson(draft: Draft, card: Card, text: string, own: Written | undefined): Draft {
  const unread = unreadOf(draft, card);
  const base = unread?.base ?? card.own;

  if (!own) return withUnread(draft, card, { text, base });
  if (!unread && isSame(own, card.own)) return draft;

  return withOwnFields(withUnread(draft, card, undefined), card, rebased(base, own, card.own) as Written);
}
