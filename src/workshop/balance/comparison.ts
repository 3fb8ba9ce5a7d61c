import { signal } from '@preact/signals';
import { type Batch, plansOf } from '../../balance/batch.ts';
import type { RunPlan, RunResult } from '../../balance/bot-run.ts';
import { type Catalogues, type Entries, entriesOf } from '../../content/content.ts';
import { clamp } from '../../core/numbers.ts';

export type Side = 'before' | 'draft';

/** A worker is given each side's entries, and then one run at a time. */
export type Order = { side: Side; entries: Entries } | { side: Side; plan: RunPlan };

export interface Tally {
  batch: Batch;
  games: Record<Side, Catalogues>;
  /** The first runs of a dungeon or hero that only the draft has leave nothing to compare with. */
  sides: Side[];
  results: Record<Side, RunResult[]>;
  state: 'running' | 'finished' | 'cancelled' | 'failed';
  failure?: string;
}

const MOST_WORKERS = 8;

/** How many earlier states of the draft are remembered. */
const MOST_PLAYED = 10;

/** Has the bots play the same seeds with and without the draft's changes. It goes on while other tabs are open. */
export class Comparison {
  readonly tally = signal<Tally | null>(null);
  private workers: Worker[] = [];
  /** The latest first. */
  private played: Catalogues[] = [];

  /** What the shipped game lacks is compared with the draft as the bots last played it. */
  start(batch: Batch, shipped: Catalogues, draft: Catalogues): void {
    this.stop('cancelled');

    const canPlay = ({ dungeons, heroes }: Catalogues) =>
      dungeons.find(batch.dungeon) && (batch.hero === undefined || heroes.find(batch.hero));
    const earlier = this.played.filter((game) => game !== draft);
    const games = { before: [shipped, ...earlier].find(canPlay) ?? shipped, draft };
    this.played = [draft, ...earlier].slice(0, MOST_PLAYED);

    const sides = (['before', 'draft'] as const).filter((side) => canPlay(games[side]));
    this.tally.value = { batch, games, sides, results: { before: [], draft: [] }, state: 'running' };

    // The sides take turns, so that a comparison that is cancelled is still a fair one.
    const queue = plansOf(batch).flatMap((plan) => sides.map((side) => ({ side, plan })));
    const setUp = sides.map((side) => ({ side, entries: entriesOf(games[side]) }));
    const count = clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);

    this.workers = Array.from({ length: count }, () => this.hire(setUp, queue));
  }

  stop(state: Tally['state'], failure?: string): void {
    for (const worker of this.workers.splice(0)) worker.terminate();

    const tally = this.tally.peek();
    if (tally?.state === 'running') this.tally.value = { ...tally, state, failure };
  }

  private hire(setUp: readonly Order[], queue: Order[]): Worker {
    const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });

    const takeNext = () => {
      const order = queue.shift();
      if (!order) return;

      worker.onmessage = ({ data }: MessageEvent<RunResult>) => {
        this.record(order.side, data);
        takeNext();
      };
      worker.postMessage(order);
    };

    worker.onerror = (event) => {
      event.preventDefault();
      this.stop('failed', event.message || 'The script of the bots did not load.');
    };
    for (const order of setUp) worker.postMessage(order);
    takeNext();
    return worker;
  }

  private record(side: Side, result: RunResult): void {
    const tally = this.tally.peek();
    if (tally?.state !== 'running') return;

    const results = { ...tally.results, [side]: [...tally.results[side], result] };
    this.tally.value = { ...tally, results };
    if (tally.sides.every((each) => results[each].length === tally.batch.runs)) this.stop('finished');
  }
}
