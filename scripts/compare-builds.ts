// Plays bots with forced builds, and prints what each family, relic, skill and upgrade comes to.
import { parseArgs } from 'node:util';
import { commandOf, playRun, type RunPlan, type Watch } from '../src/balance/bot-run.ts';
import { percent } from '../src/balance/wording.ts';
import { shippedPacks } from '../src/cli/disk-packs.ts';
import { resultOrFail } from '../src/cli/errors.ts';
import { type Catalogues, cataloguesOf, entriesOf } from '../src/content/content.ts';
import { loadContent } from '../src/content/load.ts';
import type { Relic } from '../src/content/schemas/relics.ts';
import { ticksIn } from '../src/core/ticks.ts';
import { BOT_NAMES, BOTS } from '../src/pilot/bots/index.ts';

const LONGEST_FIGHT = ticksIn(600);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dungeons: { type: 'string', default: 'old_crypt,hollow_star' },
    bot: { type: 'string', default: 'careful' },
    hero: { type: 'string' },
    tier: { type: 'string' },
    only: { type: 'string' },
    runs: { type: 'string', default: '20' },
    seed: { type: 'string', default: 'builds' },
    'before-boss': { type: 'boolean', default: false },
  },
});

const loaded = await loadContent(await shippedPacks());
const shipped = resultOrFail(loaded.problems, loaded.content);
const runs = Number(values.runs);
const bot = BOT_NAMES.find((name) => name === values.bot);
const TABLES: Record<string, () => void> = { families, relics, skills, upgrades, standing };
const stranger = positionals.find((name) => !Object.hasOwn(TABLES, name));

if (!bot) throw new Error(`There is no bot "${values.bot}". Choose from ${BOT_NAMES.join(', ')}.`);
if (!Number.isInteger(runs) || runs < 1)
  throw new Error(`--runs needs a whole number above 0, not "${values.runs}".`);
if (stranger !== undefined || positionals.length === 0)
  throw new Error(`Name a table: ${Object.keys(TABLES).join(', ')}.`);

const plans: RunPlan[] = values.dungeons.split(',').flatMap((dungeon) =>
  Array.from({ length: runs }, (_, run) => ({
    dungeon,
    bot,
    hero: values.hero,
    tier: values.tier === undefined ? undefined : Number(values.tier),
    seed: `${values.seed}-${run}`,
  })),
);

for (const table of positionals) {
  console.log(`${table}: ${plans.length} runs a row of ${bot} in ${values.dungeons}`);
  TABLES[table]?.();
}

/** Only one family's relics are found, all of them unlocked. */
function families(): void {
  for (const { id } of chosen(shipped.families.all))
    row(
      id,
      withRelics(({ family }) => family === id),
    );
}

/** The hero sets out with one relic, and finds no other. */
function relics(): void {
  row(
    'none',
    withRelics(() => false),
  );
  for (const { id } of chosen(shipped.relics.all.filter(({ boon }) => boon)))
    row(
      id,
      withRelics(() => false, [id]),
    );
}

function upgrades(): void {
  row('none', shipped);
  row('all', shipped, Object.fromEntries(shipped.upgrades.all.map(({ id, costs }) => [id, costs.length])));
}

/** The bot brings a family's build to the boss, and there the brawler takes over. */
function standing(): void {
  for (const { id } of chosen(shipped.families.all)) {
    const content = withRelics(({ family }) => family === id);
    const arrivals = plans
      .map((plan) => playRun(content, plan, { until: ({ counts }) => counts.reachedBoss }))
      .filter(({ counts }) => counts.reachedBoss);

    const wins = arrivals.filter(({ tracked }) => {
      const { run } = tracked.game;
      const brawler = BOTS.brawler(content, tracked.start.seed);
      const lastTick = run.tick + LONGEST_FIGHT;

      while (run.outcome === 'playing' && run.tick < lastTick)
        tracked.advance(commandOf(brawler, tracked.game));
      return run.outcome === 'cleared';
    });
    const where = wins.map(({ tracked }) => tracked.start.dungeon).join(' ');
    console.log(id.padEnd(18), `wins ${wins.length} of ${arrivals.length}`, where);
  }
}

/** Each one's share of the damage that the hero deals. */
function skills(): void {
  const dealt = new Map<string, number>();
  const afterTick: Watch['afterTick'] = (_run, events) => {
    for (const event of events) {
      if (event.type !== 'damaged' || event.by?.id !== 0 || event.who.id === 0) continue;

      const source = 'id' in event.cause ? event.cause.id : event.cause.kind;
      dealt.set(source, (dealt.get(source) ?? 0) + event.amount);
    }
  };
  for (const plan of plans) playRun(shipped, plan, { afterTick });

  const total = [...dealt.values()].reduce((sum, amount) => sum + amount, 0);
  for (const [source, amount] of [...dealt].sort((a, b) => b[1] - a[1]).slice(0, 10))
    console.log(source.padEnd(18), percent(amount / total).padStart(5));
}

function chosen<Entry extends { id: string }>(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ id }) => values.only?.split(',').includes(id) ?? true);
}

function withRelics(isFound: (relic: Relic) => boolean, held: string[] = []): Catalogues {
  return cataloguesOf({
    ...entriesOf(shipped),
    relics: shipped.relics.all.map((relic) => ({ ...relic, unlock: {}, boon: relic.boon && isFound(relic) })),
    heroes: shipped.heroes.all.map((hero) => ({ ...hero, relics: [...hero.relics, ...held] })),
  });
}

function row(name: string, content: Catalogues, ranks?: Record<string, number>): void {
  const stopsEarly = values['before-boss'];
  const results = plans.map((plan) =>
    playRun(
      content,
      { ...plan, upgrades: ranks },
      { until: (run) => stopsEarly && run.counts.reachedBoss },
    ).result(),
  );
  const shareOf = (holds: (result: (typeof results)[number]) => boolean) =>
    results.filter(holds).length / results.length;
  const damage = results.flatMap((result) => result.damage).reduce((sum, { amount }) => sum + amount, 0);
  const floors = results.flatMap((result) => result.floors).length;

  console.log(
    name.padEnd(18),
    `reaches the boss ${percent(shareOf(({ counts }) => counts.reachedBoss)).padStart(4)}`,
    stopsEarly ? '' : ` wins ${percent(shareOf(({ outcome }) => outcome === 'cleared')).padStart(4)}`,
    ` damage a floor ${(damage / floors).toFixed(0).padStart(3)}`,
    ` stuck ${percent(shareOf(({ outcome, counts }) => outcome === 'stuck' && !(stopsEarly && counts.reachedBoss)))}`,
  );
}
