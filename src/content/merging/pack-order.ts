import { quoted } from '../../formats/located.ts';
import { describeCycle, walkGraph } from '../cycles.ts';
import { foldId } from '../ids.ts';
import { didYouMean } from '../near-miss.ts';
import type { Pack } from '../reading/pack.ts';
import type { Report } from '../report.ts';

export interface PackOrder {
  packs: Pack[];
  /** False when a pack needs one that is not there. */
  isComplete: boolean;
}

/** The packs in the order given, except that each comes after those that it needs. */
export function orderPacks(given: readonly Pack[], report: Report): PackOrder {
  const byId = packsById(given, report);
  const needed = (pack: Pack) => pack.needs.flatMap(({ id }) => byId.get(foldId(id)) ?? []);
  const { order, cycles } = walkGraph(byId.values(), needed);

  for (const cycle of cycles) {
    const need = cycle.at(-1)?.needs.find(({ id }) => byId.get(foldId(id)) === cycle[0]);
    const ids = cycle.map((pack) => pack.info.id);
    if (need) report.error(need.node, `These packs need each other: ${describeCycle(ids)}.`);
  }

  const unmet = order.flatMap((pack) => pack.needs).filter(({ id }) => !byId.has(foldId(id)));
  for (const { id, node } of unmet) {
    report.error(
      node,
      () => `This needs the pack ${quoted(id)}, which is not loaded.${didYouMean(id, byId.keys())}`,
    );
  }

  return { packs: order, isComplete: unmet.length === 0 };
}

/** A pack that claims an earlier one's id is another version of it. Two files that share a name are not. */
function packsById(packs: readonly Pack[], report: Report): Map<string, Pack> {
  const claimed = new Set(packs.filter((pack) => pack.declaredId).map((pack) => foldId(pack.info.id)));
  const byId = new Map<string, Pack>();

  for (const pack of packs) {
    const id = pack.declaredId
      ? pack.info.id
      : unusedId(pack.info.id, (key) => claimed.has(key) || byId.has(key));
    const earlier = byId.get(foldId(id));

    if (earlier && pack.declaredId) {
      report.notice(
        pack.declaredId,
        `This takes the place of the pack ${quoted(earlier.name)}, which has the same id.`,
      );
    }
    byId.set(foldId(id), { ...pack, info: { ...pack.info, id } });
  }
  return byId;
}

function unusedId(wanted: string, isTaken: (folded: string) => boolean): string {
  let id = wanted;
  for (let copy = 2; isTaken(foldId(id)); copy++) id = `${wanted}-${copy}`;
  return id;
}
