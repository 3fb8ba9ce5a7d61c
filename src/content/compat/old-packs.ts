import { fieldOf, foldKey, type Located, quoted } from '../../formats/located.ts';
import { accepts, coerce } from '../checks/scalars.ts';
import { describeField } from '../expectation.ts';
import { FIRST_KINDS, FORMAT_VERSION, isFirstFormat } from '../format-version.ts';
import { foldId } from '../ids.ts';
import { DEFAULT_ID, KINDS, type Kind } from '../kinds.ts';
import { nameIn } from '../merging/entry-id.ts';
import type { Merged } from '../merging/merge.ts';
import { hasFirstFormatEntries, type Pack } from '../reading/pack.ts';
import { ALL_PACKS, type Message, type ProblemLocation, Report, textOf } from '../report.ts';
import { Edits } from './edits.ts';
import {
  childSlot,
  ENTRY_MESSAGE,
  entryKey,
  entrySlot,
  type Reference,
  referencesIn,
  type Slot,
} from './field-paths.ts';
import { isOwnEntry } from './own-entries.ts';
import {
  hadObject,
  isShippedPackId,
  releasedEnd,
  wasField,
  wasInRange,
  wasNamed,
  wasReleased,
} from './released.ts';

interface Entry {
  kind: Kind;
  key: string;
  node: Located;
  /** In a shipped pack of today's format. */
  isShipped: boolean;
}

/** Turns the error in hand into a warning that says what was done about it. */
type Warn = (node: Located, outcome: string) => void;

const MOST_NAMED = 8;

/**
 * Makes today's shipped packs and schemas give way to files of format 1.0, which knew nothing of them.
 * Each attempt to load shows it conflicts, which it settles by editing the packs for the next. Edits only
 * accumulate, so the attempts come to an end.
 */
export class OldPacks {
  /** What it has done, for the packs' authors. */
  readonly notes = new Report();

  private readonly order: readonly Pack[];
  private readonly entries = new Map<Located, Entry>();
  private readonly shipped: Entry[];
  /** What each entry extends, by key. */
  private readonly parents = new Map<string, string>();
  private readonly shippedParents = new Map<string, string>();
  /** Some shipped pack of today is not there, so a later entry may be missing through no fault. */
  private readonly isShippedReplaced: boolean;
  private readonly edits = new Edits();
  /** Shipped entries whose id an old pack has for one of its own. */
  private readonly displaced = new Set<string>();
  /** Shipped entries that cannot do without something that is gone. */
  private readonly withdrawn = new Set<string>();

  constructor(order: readonly Pack[]) {
    this.order = order;
    this.isShippedReplaced = order.some(
      (pack) => pack.isBase || (hasShippedId(pack) && hasFirstFormatEntries(pack)),
    );

    for (const pack of order) {
      const isShippedPack = pack.isBase || hasShippedId(pack);

      for (const { kind, entries } of pack.lists) {
        for (const node of entries) {
          const key = entryKey(kind, nameIn(fieldOf(node, 'id') ?? node));
          const parent = fieldOf(node, 'extends');
          const isShipped = isShippedPack && !isFirstFormat(node.file);
          if (parent) this.parents.set(key, entryKey(kind, nameIn(parent)));
          if (parent && isShipped) this.shippedParents.set(key, entryKey(kind, nameIn(parent)));
          this.entries.set(node, { kind, key, node, isShipped });
        }
      }
    }
    this.shipped = [...this.entries.values()].filter(({ isShipped }) => isShipped);
    this.displaceNamesakes();
  }

  /** Rises with each change that calls for another attempt. */
  get changes(): number {
    return this.edits.size + this.withdrawn.size;
  }

  packs(): Pack[] {
    return this.order.map((pack) => this.withoutDisplacedNames(this.edits.applyTo(pack)));
  }

  /** Disables the withdrawn entries in `merged`, and drops later references to whatever is gone from it. */
  dropReferences(merged: Record<Kind, Merged>): void {
    for (const kind of KINDS) {
      for (const draft of this.withdrawn.size > 0 ? merged[kind].drafts.values() : []) {
        if (this.withdrawn.has(entryKey(kind, draft.id))) draft.disabledBy ??= draft.origin;
      }
    }

    const isGone = (kind: Kind, node: Located, mayBeDisabled = false) => {
      const key = entryKey(kind, nameIn(node));
      const draft = merged[kind].drafts.get(foldId(nameIn(node)));
      if (this.displaced.has(key)) return true;
      if (!draft) return this.isShippedReplaced;

      return (
        !mayBeDisabled &&
        draft.disabledBy &&
        (this.withdrawn.has(key) || isFirstFormat(draft.disabledBy.file))
      );
    };

    for (const entry of this.shipped) {
      const { kind, key, node } = entry;
      const draft = merged[kind].drafts.get(key.slice(kind.length + 1));
      if (!draft || draft.disabledBy || this.edits.has(node)) continue;

      const parent = fieldOf(node, 'extends');
      if (parent && parent === draft.extends && nameIn(parent) && isGone(kind, parent)) {
        if (!wasNamed(key, 'extends', nameIn(parent))) this.withdrawn.add(key);
      }

      for (const reference of referencesIn(entrySlot(kind, node))) {
        const isSoft = reference.shape.type === 'text' && reference.shape.mayBeDisabled;
        if (!isGone(reference.to, reference.node, isSoft)) continue;
        this.dropReference(entry, reference, merged[reference.to], isSoft);
      }
    }
  }

  /** Settles an error, if it is one that the packs would not have had at format 1.0. */
  excuse(location: ProblemLocation, message: Message, id: string | undefined): void {
    const [entry, slot] = this.locate(location) ?? [];
    if (!entry || !slot) return;

    const warn: Warn = (node, outcome) => this.notes.warning(node, () => `${textOf(message)} ${outcome}`, id);
    const { otherEnd } = location;
    if (otherEnd && (this.fitRange(location, otherEnd, warn) || this.fitRange(otherEnd, location, warn)))
      return;

    if (entry.isShipped) this.excuseShipped(entry, slot);
    else if (!isFirstFormat(entry.node.file)) return;
    else if (location.isMissing && this.patchesLostObject(entry, slot)) this.ignorePatch(slot, warn);
    else this.excuseOld(entry, slot, warn);
  }

  reportWithdrawn(report: Report): void {
    if (this.withdrawn.size === 0) return;

    const more = this.withdrawn.size - MOST_NAMED;
    const names = [...this.withdrawn].slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
    report.notice(ALL_PACKS, `These are left out, as a pack of format 1.0 removes what they need: ${names}.`);
  }

  private displaceNamesakes(): void {
    const later = new Map<string, Entry[]>();
    for (const entry of this.shipped) {
      const { kind, key } = entry;
      if (FIRST_KINDS.includes(kind) && !wasReleased(key)) later.set(key, [...(later.get(key) ?? []), entry]);
    }

    for (const { kind, key, node } of this.entries.values()) {
      const namesakes = isFirstFormat(node.file) ? later.get(key) : undefined;
      if (!namesakes?.[0]) continue;

      // Further packs patch whichever entry this one leaves.
      later.delete(key);
      const lineage = lineageOf(key, this.shippedParents);
      if (
        !isOwnEntry(
          kind,
          node,
          lineage.flatMap((each) => this.shipped.find((ours) => ours.key === each)?.node ?? []),
        )
      )
        continue;

      this.displaced.add(key);
      for (const namesake of namesakes) this.edits.remove(namesake.node);

      const advice = `To patch that instead, state "version": "${FORMAT_VERSION}".`;
      const id = nameIn(fieldOf(node, 'id') ?? node);
      this.notes.notice(
        node,
        `This takes the place of the shipped ${quoted(id)}, which is newer. ${advice}`,
        id,
      );
    }
  }

  private withoutDisplacedNames(pack: Pack): Pack {
    if (this.displaced.size === 0 || !hasShippedId(pack) || hasFirstFormatEntries(pack)) return pack;

    const keep = (message: string, kind: Kind, id: string) =>
      this.displaced.has(entryKey(kind, id)) ? '' : message;
    const locales = pack.locales.map((locale) => ({
      ...locale,
      source: locale.source.replace(ENTRY_MESSAGE, keep),
    }));
    return { ...pack, locales };
  }

  private dropReference(
    { key }: Entry,
    { node, path, parent, target }: Reference,
    { drafts }: Merged,
    isSoft = false,
  ): void {
    const wasThere = wasNamed(key, path, nameIn(node));

    // One that was there at format 1.0 is an error now as it was then, unless its target is our own doing.
    if (wasThere && !this.withdrawn.has(target)) return;

    const isSingle = !wasThere && !path.includes('[]');
    const released = isSingle ? [...drafts.keys()].find((id) => wasNamed(key, path, id)) : undefined;

    if (released) {
      this.edits.set(node, released);
    } else if (isSoft && !parent?.parent && !wasReleased(key)) {
      // Without its dungeon, an achievement for one dungeon would be earned in any.
      this.withdrawn.add(key);
    } else {
      // An effect that summons nobody in particular is another effect, so a list's item goes whole.
      this.edits.remove(
        parent?.parent?.shape.type === 'list' && parent.shape.type !== 'list' ? parent.node : node,
      );
    }
  }

  /** What an edit has left incomplete goes too, a level at each attempt. */
  private excuseShipped({ key }: Entry, { node, parent }: Slot): void {
    const isEdited = this.edits.hasWithin(node);

    if (isEdited && parent) this.edits.remove(node);
    else if (isEdited || !wasReleased(key)) this.withdrawn.add(key);
  }

  /** An old Max may be below a shipped Min that has risen since, or an old Min above a Max that has fallen. */
  private fitRange(old: ProblemLocation, shipped: ProblemLocation, warn: Warn): boolean {
    const [oldEntry, oldEnd] = this.locate(old) ?? [];
    const [shippedEntry, shippedEnd] = this.locate(shipped) ?? [];
    if (!oldEntry || !oldEnd || !isFirstFormat(old.file) || !shippedEntry?.isShipped || !shippedEnd)
      return false;

    const [value, now] = [coerce(oldEnd.node, oldEnd.shape), shippedEnd.node.value];
    const then = releasedEnd(this.releasedAncestorOf(oldEntry), shippedEnd.path);
    if (typeof value !== 'number' || typeof now !== 'number' || then === undefined) return false;
    if (Math.sign(then - value) === Math.sign(now - value) || this.edits.has(oldEnd.node)) return false;

    this.edits.set(oldEnd.node, now);
    warn(oldEnd.node, `The shipped value has changed, so ${describeField(oldEnd.node)} counts as ${now}.`);
    return true;
  }

  private patchesLostObject(entry: Entry, { path }: Slot): boolean {
    return hadObject(this.releasedAncestorOf(entry), path);
  }

  private ignorePatch({ node }: Slot, warn: Warn): void {
    if (this.edits.has(node)) return;

    this.edits.remove(node);
    warn(node, `The shipped entry no longer supplies it, so ${describeField(node)} is ignored.`);
  }

  /** The key of the released entry that an old one patches, or else inherits from. */
  private releasedAncestorOf({ kind, key }: Entry): string {
    return lineageOf(key, this.parents).find(wasReleased) ?? entryKey(kind, DEFAULT_ID);
  }

  private excuseOld({ kind, node: whole }: Entry, slot: Slot, warn: Warn): void {
    const later = FIRST_KINDS.includes(kind) ? laterFieldOf(slot) : whole;

    if (later && !this.edits.has(later)) {
      const subject = later === whole ? 'The entry' : describeField(later);
      this.edits.remove(later);
      warn(slot.node, `${subject} is ignored, as this file is of format 1.0, which does not have it.`);
      return;
    }

    const { node, shape, path } = slot;
    const value = coerce(node, shape);
    if (later || shape.type !== 'number' || typeof value !== 'number' || !wasInRange(path, value)) return;

    const bounded = Math.min(Math.max(value, shape.least), shape.most);
    if (bounded === value || !accepts(shape, bounded)) return;

    this.edits.set(node, bounded);
    warn(node, `It counts as ${bounded}.`);
  }

  /** The nearest written value to a location. Merging copies values, but never their parents. */
  private locate(location: ProblemLocation): [Entry, Slot] | undefined {
    const trail: Located[] = [];

    for (let at: ProblemLocation | undefined = location; at; at = at.parent) {
      const siblings = at.parent?.value;
      const node = Array.isArray(siblings)
        ? siblings[Number(at.key)]
        : siblings instanceof Map
          ? siblings.get(foldKey(String(at.key)))
          : undefined;
      if (!node) continue;

      const entry = this.entries.get(node);
      if (!entry) {
        trail.unshift(node);
        continue;
      }

      let slot = entrySlot(entry.kind, node);
      for (const step of trail) {
        const child = childSlot(slot, step);
        if (!child) break;
        slot = child;
      }
      return [entry, slot];
    }
    return undefined;
  }
}

/** An entry's key, and then those of its ancestors. */
function lineageOf(key: string, parents: ReadonlyMap<string, string>): string[] {
  const seen = new Set<string>();
  for (let at: string | undefined = key; at && !seen.has(at); at = parents.get(at)) seen.add(at);
  return [...seen];
}

function hasShippedId({ declaredId, info }: Pack): boolean {
  return declaredId !== undefined && isShippedPackId(info.id);
}

/** The outermost field round a value that format 1.0 did not have. */
function laterFieldOf({ node, path, parent }: Slot): Located | undefined {
  if (!parent) return undefined;
  return laterFieldOf(parent) ?? (typeof node.key === 'string' && !wasField(path) ? node : undefined);
}
