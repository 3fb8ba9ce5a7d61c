import { nearestTo } from '../../formats/located.ts';
import { describeCycle, walkGraph } from '../cycles.ts';
import { DEFAULT_ID, type Kind } from '../kinds.ts';
import { KINDS_WITH_DEFAULT } from '../merging/inherit.ts';
import { ALL_PACKS } from '../report.ts';
import type { Checked } from './check-kind.ts';
import type { MergedContent } from './names.ts';
import { nodesOf, type PartialEntry, type Path } from './partial-entry.ts';

interface Link {
  to: string | undefined;
  path: Path;
}

/** The ways in which an entry leads to others of its kind, and must never lead back to itself. */
const CHAINS: { [K in Kind]?: { subject: string; linksOf(entry: PartialEntry<K>): Link[] } } = {
  behaviors: {
    subject: 'These trees use each other',
    linksOf: ({ root }) => nodesOf(root).map(({ node, path }) => ({ to: node.use, path: [...path, 'use'] })),
  },
  skills: {
    subject: 'These skills cast each other',
    linksOf: ({ effects = [] }) =>
      effects.map((effect, index) => ({
        to: effect?.effect === 'skill' ? effect.skill : undefined,
        path: ['effects', index, 'skill'],
      })),
  },
  monsters: {
    subject: 'These monsters escort each other',
    linksOf: ({ traits }) =>
      (traits?.blackhole?.escorts ?? []).map((to, index) => ({
        to,
        path: ['traits', 'blackhole', 'escorts', index],
      })),
  },
  dungeons: {
    subject: 'These dungeons unlock each other',
    linksOf: ({ unlock }) => [{ to: unlock?.dungeon, path: ['unlock', 'dungeon'] }],
  },
};

const NEEDED_TO_PLAY: readonly Kind[] = ['heroes', 'dungeons'];

/** What holds for all the entries of a kind together. */
export function checkWholeKind(kind: Kind, entries: readonly Checked[], content: MergedContent): void {
  const { report, merged, mayBeUnreadable } = content;
  const drafts = [...merged[kind].drafts.values()];
  checkCycles(kind, entries, content);

  if (NEEDED_TO_PLAY.includes(kind) && entries.length === 0 && !report.hasErrors) {
    report.error(
      drafts.at(-1)?.disabledBy ?? ALL_PACKS,
      `A game needs at least one entry among the ${kind}.`,
    );
  }

  const fallback = merged[kind].drafts.get(DEFAULT_ID);
  if (
    KINDS_WITH_DEFAULT.includes(kind) &&
    (fallback ? fallback.disabledBy : !mayBeUnreadable(kind, DEFAULT_ID))
  ) {
    report.error(
      fallback?.disabledBy ?? ALL_PACKS,
      `A game needs an entry "${DEFAULT_ID}" among the ${kind}.`,
    );
  }
}

function checkCycles<K extends Kind>(kind: K, entries: readonly Checked[], { report }: MergedContent): void {
  const chain = CHAINS[kind];
  if (!chain) return;

  const byId = new Map<string | undefined, Checked>(entries.map((checked) => [checked.id, checked]));
  const linksOf = ({ entry }: Checked) => chain.linksOf(entry as PartialEntry<K>);
  const { cycles } = walkGraph(entries, (checked) =>
    linksOf(checked).flatMap(({ to }) => byId.get(to) ?? []),
  );

  for (const cycle of cycles) {
    const last = cycle.at(-1);
    const link = last && linksOf(last).find(({ to }) => to === cycle[0]?.id);
    const message = `${chain.subject} in a cycle: ${describeCycle(cycle.map(({ id }) => id))}.`;

    if (link) report.error(nearestTo(last.node, link.path), message, last.id);
  }
}
