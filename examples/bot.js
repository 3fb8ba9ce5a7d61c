// A bot that strikes whatever is beside it, explores, and takes the stairs. Run it with: node bot.js [seed]
import { Fog, findPath, gridFromRows, hashRun, loadContent, perceive, startRun, step } from 'mazelight';
import { shippedPacks } from 'mazelight/node';

const TEN_MINUTES = 10 * 60 * 60;

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function toward(from, to) {
  if (to.x !== from.x) return to.x > from.x ? 'east' : 'west';
  return to.y > from.y ? 'south' : 'north';
}

/** The way to the stairs if they are known, or else to the nearest floor that has not been seen. */
function route({ map, hero, stairs }) {
  const marks = map.terrain.map((terrain) => (terrain && terrain !== 'wall' ? '.' : '#'));
  const grid = gridFromRows(marks.join('').match(new RegExp(`.{${map.width}}`, 'g')));
  const unseen = marks.flatMap((mark, index) =>
    mark === '.' && map.fog[index] === Fog.UNEXPLORED
      ? { x: index % map.width, y: Math.floor(index / map.width) }
      : [],
  );

  const shortest = (goals) =>
    goals
      .flatMap((goal) => [findPath(grid, hero, goal)].filter(Boolean))
      .sort((a, b) => a.length - b.length)[0];
  return shortest(stairs ? [stairs] : []) ?? shortest(unseen);
}

function decide(seen) {
  const { prompt, hero, enemies, stairs } = seen;
  if (prompt)
    return { type: 'choose', option: prompt.options?.findIndex((option) => option.affordable) ?? 0 };

  const foe = enemies.find((enemy) => distance(enemy, hero) === 1);
  if (foe) return { type: 'strike', direction: toward(hero, foe) };
  if (stairs && distance(stairs, hero) === 0) return { type: 'descend' };

  const next = route(seen)?.[1];
  return next ? { type: 'move', direction: toward(hero, next) } : { type: 'wait' };
}

const { content } = await loadContent(await shippedPacks());
const run = startRun(content, { dungeon: 'classic_maze', seed: process.argv[2] ?? 'abc' });

for (let tick = 0; run.outcome === 'playing'; tick++) {
  const command = run.awaitsCommand ? decide(perceive(run)) : undefined;

  for (const event of step(run, tick < TEN_MINUTES ? command : { type: 'abandon' })) {
    if (event.type === 'died' && event.who.monster) console.log(`Beat a ${event.who.monster}.`);
    if (event.type === 'stairsFound') console.log('Found the stairs.');
  }
}

console.log(`${run.outcome} at tick ${perceive(run).tick}, hash ${hashRun(run)}`);
