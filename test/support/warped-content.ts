import { commandOf } from '../../src/balance/bot-run.ts';
import { entriesOf } from '../../src/content/content.ts';
import { KINDS } from '../../src/content/kinds.ts';
import { loadContent } from '../../src/content/load.ts';
import { isError } from '../../src/content/problem.ts';
import { SCHEMAS } from '../../src/content/schemas/index.ts';
import { shapeOf } from '../../src/content/shape.ts';
import { Random } from '../../src/core/random.ts';
import { ticksIn } from '../../src/core/ticks.ts';
import { invariantProblems } from '../../src/game/invariants.ts';
import { plainStart, startRun } from '../../src/game/start.ts';
import { step } from '../../src/game/step.ts';
import { BOTS } from '../../src/pilot/bots/index.ts';
import { packOf, shipped, shippedSources } from './content.ts';

const ENTRIES = entriesOf(shipped);

/** How often a value is replaced, or a missing one made up. */
const WARP = 0.06;
const DEEPEST = 6;

/** Any value that the schema allows, with a taste for its extremes. */
function invent(schema, random, depth) {
  const shape = shapeOf(schema);
  const inner = (part) => invent(part, random, depth + 1);

  switch (shape.type) {
    case 'number': {
      const least = shape.excludesLeast ? shape.least + 0.001 : Math.max(shape.least, -1e6);
      const most = Math.min(shape.most, 1e6);
      const value = random.pick([least, most, Math.min(most, Math.max(least, random.fraction() * 10))]);
      return shape.isWhole ? Math.ceil(value) : value;
    }
    case 'flag':
      return random.chance(0.5);
    case 'choice':
      return random.pick(shape.options);
    case 'text':
      return random.pick(ENTRIES[shape.refersTo] ?? [])?.id ?? (shape.pattern ? undefined : 'stand_in');
    case 'either':
      return inner(random.pick(shape.options));
    case 'variant':
      return inner(random.pick([...shape.options.values()]).schema);
    case 'list':
      return Array.from(
        { length: Math.min(shape.most, shape.least + (depth < DEEPEST ? random.below(3) : 0)) },
        () => inner(shape.items.at(-1)),
      );
    case 'object':
      return Object.fromEntries(
        [...shape.fields.values()]
          .filter((field) => shapeOf(field.schema).isRequired || (depth < DEEPEST && random.chance(0.4)))
          .map((field) => [field.name, inner(field.schema)]),
      );
    default:
      return undefined;
  }
}

function warp(schema, value, random) {
  const shape = shapeOf(schema);
  if (random.chance(WARP)) return invent(schema, random, 0) ?? value;
  if (value === undefined) return value;

  if (shape.type === 'list') return value.map((item) => warp(shape.items.at(-1), item, random));
  if (shape.type === 'variant') {
    const option = [...shape.options.values()].find(({ name }) => name === value[shape.tag]);
    return warpFields(option.schema, value, random);
  }
  return shape.type === 'object' ? warpFields(schema, value, random) : value;
}

function warpFields(schema, value, random) {
  const fields = [...shapeOf(schema).fields.values()];
  return Object.fromEntries(
    fields.map(({ name, schema: field }) => [name, warp(field, value[name], random)]),
  );
}

/** The shipped content with values changed at random in every kind, less the entries that validation refuses. */
async function warpedContent(random) {
  let lists = KINDS.map((kind) => [
    kind,
    ENTRIES[kind].map((entry) => ({ ...warpFields(SCHEMAS[kind], entry, random), id: entry.id })),
  ]);

  for (;;) {
    const pack = packOf({ 'warped.json': Object.fromEntries(lists) });
    const { content, problems } = await loadContent([...shippedSources, pack]);
    if (content) return content;

    const refused = new Set(problems.filter(isError).map(({ id }) => id));
    const count = () => lists.flatMap(([, entries]) => entries).length;
    const before = count();
    lists = lists.map(([kind, entries]) => [kind, entries.filter(({ id }) => !refused.has(id))]);
    // The fault lies between entries, with none to blame, so it starts afresh.
    if (count() === before) return warpedContent(random);
  }
}

/** A hero who holds a bit of everything meets monsters and events of all sorts. Gives the ticks that were played. */
function play(content, botName, random) {
  const some = (catalogue, count) => random.shuffled(catalogue.all).slice(0, count);
  const choice = { dungeon: random.pick(content.dungeons.all).id, hero: random.pick(content.heroes.all).id };
  const upgrades = Object.fromEntries(some(content.upgrades, 2).map(({ id }) => [id, 1]));
  const game = startRun(content, {
    ...plainStart(content, { ...choice, seed: random.below(1000) }),
    upgrades,
  });
  const bot = BOTS[botName](content, 'warped');

  Object.assign(game.run.hero, {
    skills: some(content.skills, 4).map(({ id, pp }) => ({ id, pp })),
    relics: some(content.relics, 5).map(({ id }) => id),
    bag: some(content.items, 5).map(({ id }) => ({ id, count: 2 })),
  });

  for (let turn = 0; turn < ticksIn(40) && game.run.outcome === 'playing'; turn++) {
    if (turn % ticksIn(5) === 0)
      step(game, { type: 'test', action: 'spawn', monster: random.pick(content.monsters.all).id });
    if (turn % ticksIn(15) === 1)
      step(game, { type: 'test', action: 'event', event: random.pick(content.events.all).id });
    step(game, commandOf(bot, game));

    const problems = invariantProblems(game);
    if (problems.length > 0) throw new Error(`At tick ${game.run.tick}: ${problems.join('; ')}`);
  }
  return game.run.tick;
}

/** Throws if content that validates crashes the rules or a bot, or breaks an invariant. */
export async function playWarped(seed) {
  const random = Random.stream(seed, 'warp');
  const content = await warpedContent(random);
  const bots = ['careful', 'random', 'careful', 'random', 'brawler', 'runner'];

  return bots.reduce((ticks, bot) => ticks + play(content, bot, random), 0);
}
