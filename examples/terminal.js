// The game in a terminal, a turn at a time. Run it with: node terminal.js [dungeon] [seed]
import { Fog, loadContent, perceive, startRun, step } from 'mazelight';
import { shippedPacks } from 'mazelight/node';

const CONTROL_C = '\u0003';
const HELP = 'wasd move or strike   1-4 skills   . wait   > stairs   q quit';
const KEYS = {
  w: { type: 'move', direction: 'north' },
  a: { type: 'move', direction: 'west' },
  s: { type: 'move', direction: 'south' },
  d: { type: 'move', direction: 'east' },
  '.': { type: 'wait' },
  '>': { type: 'descend' },
  q: { type: 'abandon' },
  [CONTROL_C]: { type: 'abandon' },
};

function commandFor(key, { prompt }) {
  if (!/[1-9]/.test(key)) return KEYS[key];
  return prompt ? { type: 'choose', option: key - 1 } : { type: 'skill', slot: key - 1 };
}

function optionsOf(prompt, hero) {
  if (prompt.kind === 'event') return prompt.options.map((_, index) => `${prompt.event} ${index + 1}`);
  if (prompt.kind === 'pedestal') return [...prompt.relics, 'none'];
  if (prompt.kind === 'boon') return [...prompt.boons.map(({ id }) => id), 'none'];
  return [...hero.skills.map(({ skill }) => `forget ${skill.name}`), 'back'];
}

function draw({ map, hero, enemies, things, marks, stairs, floor, prompt }, news) {
  const cells = map.terrain.map((terrain, index) => {
    if (terrain === 'wall') return '#';
    return map.fog[index] === Fog.UNEXPLORED ? ' ' : '.';
  });
  const put = ({ x, y }, symbol) => cells.splice(y * map.width + x, 1, symbol);

  for (const thing of things) put(thing, thing.kind === 'trap' ? '^' : '$');
  for (const cell of marks.flatMap((mark) => mark.cells)) put(cell, '!');
  if (stairs) put(stairs, '>');
  for (const enemy of enemies) put(enemy, enemy.monster.displayName[0]);
  put(hero, '@');

  console.clear();
  for (let y = 0; y < map.height; y++) console.log(cells.slice(y * map.width, (y + 1) * map.width).join(' '));
  console.log(`Floor ${floor}   Health ${hero.health}/${hero.maxHealth}   ${news.join(' ')}`);
  console.log(
    prompt
      ? optionsOf(prompt, hero)
          .map((text, index) => `${index + 1}: ${text}`)
          .join('   ')
      : HELP,
  );
}

const [dungeon = 'classic_maze', seed = 'abc'] = process.argv.slice(2);
const { content } = await loadContent(await shippedPacks());
const run = startRun(content, { dungeon, seed });

function play(key) {
  const command = commandFor(key, perceive(run));
  if (!command) return;

  const events = step(run, command);
  while (run.outcome === 'playing' && !run.awaitsCommand) events.push(...step(run));

  const hits = events.filter((event) => event.type === 'damaged' && event.who.seen);
  draw(
    perceive(run),
    hits.map(({ who, amount }) => `${who.monster ?? 'You'} -${amount}.`),
  );
}

draw(perceive(run), []);
if (process.stdin.isTTY) process.stdin.setRawMode(true);

for await (const keys of process.stdin.setEncoding('utf8')) {
  for (const key of keys) play(key);
  if (run.outcome !== 'playing') break;
}
console.log(`Outcome: ${run.outcome}.`);
