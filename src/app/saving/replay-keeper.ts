import type { Playthrough } from '../../records/playthrough.ts';
import { type Bookmark, Recorder } from '../../records/replay/recorder.ts';
import type { Replay } from '../../records/replay/replay.ts';
import { keptReplays } from '../../ui/replay/requests.ts';
import type { ReplayDatabase, Take } from './replay-tables.ts';

/** Where nothing can be stored, memory holds the run in progress and the one before it. */
const MOST_TAKES = 2;

/** Records the run in progress, and hands what is new to each save. */
export class ReplayKeeper {
  private readonly database: ReplayDatabase | undefined;
  private live: { recorder: Recorder; take: Take; playthrough: Playthrough } | undefined;
  private takes: Take[] = [];
  private stored: number[] = [];
  private tidiedOnMaze = 0;

  constructor(database: ReplayDatabase | undefined) {
    this.database = database;
    void this.list();
  }

  /** Call it before the run's next step. */
  follow(playthrough: Playthrough, saved?: Bookmark): void {
    const recorder = new Recorder(playthrough, saved ?? `${Date.now()}/${Math.random()}`);
    const { id } = recorder.bookmark;
    // A run that is taken up again under other packs still owes storage whatever it could not write.
    const take = this.live?.take.id === id ? this.live.take : { id, spools: [] };

    this.live = { recorder, take, playthrough };
    this.takes = [...this.takes.filter(({ finish }) => finish), take].slice(-MOST_TAKES);
    this.tidiedOnMaze = playthrough.game.run.floor.mazeNumber;
  }

  /** Ends the present piece, and says where a save that is made now would go on from. */
  cut(): Bookmark | undefined {
    const spool = this.live?.recorder.cut();
    if (spool) this.live?.take.spools.push(spool);

    return this.live?.recorder.bookmark;
  }

  finish(endedAt: number): void {
    if (!this.live) return;

    this.cut();
    this.live.take.finish = { endedAt, heading: this.live.recorder.heading() };
    this.live = undefined;
    this.announce();
  }

  /** `write` is called at once, and says whether it stored them. Otherwise they wait for the next save. */
  async send(write: (takes: readonly Take[]) => Promise<boolean>): Promise<void> {
    const sent = new Map(this.takes.map((take) => [take, { ...take, spools: [...take.spools] }]));
    const news = [...sent.values()].filter(({ spools, finish }) => spools.length > 0 || finish);
    // Room may have been made at the cost of older replays.
    if (!(await write(news))) return this.list();

    for (const [take, { spools }] of sent)
      take.spools = take.spools.filter((spool) => !spools.includes(spool));
    const ended = news.flatMap(({ finish }) => finish?.endedAt ?? []);
    this.takes = this.takes.filter((take) => !sent.get(take)?.finish);
    this.stored.push(...ended);

    const maze = this.live?.playthrough.game.run.floor.mazeNumber ?? this.tidiedOnMaze;
    if (ended.length === 0 && maze === this.tidiedOnMaze) return;

    this.tidiedOnMaze = maze;
    await this.tidy();
  }

  async load(endedAt: number): Promise<Replay | undefined> {
    const { loadReplay } = await import('./replay-archive.ts');
    const unwritten = this.takes.find(({ finish }) => finish?.endedAt === endedAt);

    return loadReplay(this.database, endedAt, unwritten);
  }

  private async tidy(): Promise<void> {
    try {
      const { tidyReplays } = await import('./replay-archive.ts');
      if (this.database) await tidyReplays(this.database, () => this.takes.map(({ id }) => id));
    } catch {
      // Footage is as good plain as compressed, and the next floor tries again.
    }
    await this.list();
  }

  private async list(): Promise<void> {
    this.stored = (await this.database?.getAllKeys('replays').catch(() => [])) ?? [];
    this.announce();
  }

  private announce(): void {
    keptReplays.value = [...this.stored, ...this.takes.flatMap(({ finish }) => finish?.endedAt ?? [])];
  }
}
