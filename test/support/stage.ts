import { gridFromRows, indexOf } from '../../src/core/grid.ts';
import { ticksIn } from '../../src/core/ticks.ts';
import { alert } from '../../src/game/ai/awareness.ts';
import { spawnEnemy } from '../../src/game/director/spawn.ts';
import { stateNames } from '../../src/game/enemy-state.ts';
import { bareFloor } from '../../src/game/floor/build.ts';
import { takeEvents } from '../../src/game/game.ts';
import { invariantProblems } from '../../src/game/invariants.ts';
import { perceive } from '../../src/game/perceive.ts';
import { plainStart, resumeRun, startRun } from '../../src/game/start.ts';
import { awaitsCommand, step } from '../../src/game/step.ts';
import { contentWith } from './content.ts';

const still = { moveSpeed: 0, attackDamage: 10, attackRange: 0, detectionRange: 0, attackCooldown: 1 };

const PROPS = {
  monsters: [
    {
      id: 'dummy',
      displayName: 'Dummy',
      archetype: 'Melee',
      sprite: 'goblin',
      stats: { ...still, maxHealth: 100 },
      ai: { behavior: 'Patrol', aggroRadius: 8, chaseSpeed: 0, giveUpTime: 60 },
    },
  ],
  dungeons: ['default', 'forest', 'sea', 'electric', 'crypt', 'void'].map((biome) => ({
    id: `stage_${biome}`,
    name: 'Stage',
    floors: 3,
    biome,
    size: { first: 11, last: 11 },
    countsAsClear: false,
  })),
};

/** The shipped content, a `dummy` (100 health, never moves or hits back), and any further files. */
export function stageContent(files = {}) {
  return contentWith({ 'props.json': PROPS, ...files });
}

const plain = await stageContent();

const TILES = {
  '"': 'grass',
  '~': 'pool',
  '=': 'charged',
  '*': 'brazier',
  '!': 'lit_lamp',
  '%': 'web',
  '+': 'door',
  O: 'pit',
  B: 'barrel',
  C: 'cracked_wall',
  '↑': 'current_north',
  '→': 'current_east',
  '↓': 'current_south',
  '←': 'current_west',
};

const THINGS = { $: { kind: 'coins', amount: 5 }, '&': { kind: 'chest' } };

/**
 * Sets a run up from a picture: `#` wall, `@` hero (facing east), `>` stairs, `^` hidden spikes, `$` coins,
 * `&` chest, a digit a spawn point, tiles as in TILES, and a letter an enemy.
 *
 * Options: `content`, `biome`, `seed`, `heroClass`, `hero` (fields to set on the hero), `relics`, `tiles` (more signs), and for each
 * letter a monster id or `{ monster, facing, alert, boss, patrol, room, on }`. An enemy is an alert dummy unless told.
 */
export function stage(picture, options = {}) {
  return new Scene(picture, options);
}

/** The same, with the stairs walled away. A picture that has none gets them in its corner, where they show. */
export function stageFarFromStairs(picture, options = {}) {
  const rows = picture.trim().split(/\s*\n\s*/);
  const wall = '#'.repeat(rows[0].length);
  return stage(
    picture.includes('>') ? picture : [...rows, wall, `#>${wall.slice(2)}`, wall].join('\n'),
    options,
  );
}

class Scene {
  events = [];
  enemies = {};

  constructor(picture, options) {
    const { content = plain, biome = 'default', seed = 'stage', heroClass, relics, hero } = options;
    const legend = { ...TILES, ...options.tiles };
    const rows = picture.trim().split(/\s*\n\s*/);
    const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
    const find = (sign) => cells.filter((cell) => cell.sign === sign).map(({ x, y }) => ({ x, y }))[0];

    const { run } = startRun(
      content,
      plainStart(content, { dungeon: `stage_${biome}`, seed, hero: heroClass }),
    );
    run.floor = bareFloor(
      { grid: gridFromRows(rows), start: find('@'), exit: find('>') ?? { x: 0, y: 0 } },
      seed,
    );
    Object.assign(run.hero, find('@'), { facing: 'east' }, relics && { relics }, hero);
    for (const cell of cells)
      furnish(run.floor, cell, content.tiles.find(legend[options[cell.sign]?.on ?? cell.sign]));

    this.game = resumeRun(content, run);
    const cast = cells.filter(({ sign }) => /[a-z]/.test(sign));
    for (const { sign, x, y } of cast) this.#enter(sign, { x, y }, options[sign]);
    takeEvents(this.game);
  }

  #enter(letter, at, role = {}) {
    const {
      monster = 'dummy',
      facing = 'west',
      boss,
      patrol,
      room,
      ...rest
    } = typeof role === 'string' ? { monster: role } : role;
    const enemy = spawnEnemy(this.game, {
      monster,
      at,
      origin: boss ? 'boss' : 'test',
      patrol,
      room,
      rewards: true,
    });

    if (rest.alert ?? true) {
      // Only this one: its cry would rouse those that the picture wants unaware.
      const { floor } = this.game.run;
      const everyone = floor.enemies;
      floor.enemies = [enemy];
      alert(this.game, enemy);
      floor.enemies = everyone;
    } else if (!patrol) {
      enemy.busyUntil = ticksIn(3600);
    }
    enemy.facing = facing;
    this.enemies[letter] = enemy;
  }

  get run() {
    return this.game.run;
  }

  get hero() {
    return this.run.hero;
  }

  get seen() {
    return perceive(this.game);
  }

  /** One tick, with the invariants checked. */
  tick(command?) {
    this.events.push(...step(this.game, command));

    const problems = invariantProblems(this.game);
    if (problems.length > 0) throw new Error(`At tick ${this.run.tick}: ${problems.join('; ')}`);
    return this;
  }

  /** Gives a command, and lets time pass until the hero is free again. */
  do(command) {
    this.tick(command);
    return this.until(() => awaitsCommand(this.game) || this.run.outcome !== 'playing');
  }

  wait(seconds) {
    for (let tick = 0; tick < ticksIn(seconds); tick++) this.tick();
    return this;
  }

  until(done, seconds = 120) {
    for (let tick = 0; !done(); tick++) {
      if (tick > ticksIn(seconds)) throw new Error(`Still waiting after ${seconds} s for ${done}`);
      this.tick();
    }
    return this;
  }

  walk(direction, steps = 1) {
    for (let taken = 0; taken < steps; taken++) this.do({ type: 'move', direction });
    return this;
  }

  strike(direction?) {
    return this.do({ type: 'strike', direction });
  }

  /** Puts the skill in the first slot, unless it is there, and uses it. */
  use(skill, direction?) {
    if (this.hero.skills[0]?.id !== skill)
      this.hero.skills[0] = { id: skill, pp: this.game.content.skills.get(skill).pp };
    return this.do({ type: 'skill', slot: 0, direction });
  }

  useItem(item, direction?) {
    this.hero.bag = [{ id: item, count: 1 }];
    return this.do({ type: 'item', item, direction });
  }

  /** The letters of the enemies who have lost health. */
  hurt() {
    return Object.keys(this.enemies).filter((letter) => this.lost(letter) > 0);
  }

  /** The health that an enemy, or `@`, is short of. */
  lost(letter) {
    const actor = letter === '@' ? this.hero : this.enemies[letter];
    return actor.maxHealth - actor.health;
  }

  statuses(letter) {
    return (letter === '@' ? this.hero : this.enemies[letter]).statuses.map((status) => status.name);
  }

  flags(letter) {
    return stateNames(this.enemies[letter]);
  }

  /** The events of one type so far. */
  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** What lies on one row, from its first cover to its last. */
  covers(y = 1) {
    const { layers, width } = this.run.floor;
    return layers.cover
      .slice(y * width, (y + 1) * width)
      .join()
      .replace(/^,+|,+$/g, '');
  }

  /** One row of the floor as it is now. An enemy with no letter is `?`. */
  row(y = 1) {
    const { floor } = this.run;

    return Array.from({ length: floor.width }, (_, x) => {
      const enemy = floor.enemies.find((other) => other.x === x && other.y === y);
      if (this.hero.x === x && this.hero.y === y) return '@';
      if (enemy) return Object.keys(this.enemies).find((letter) => this.enemies[letter] === enemy) ?? '?';
      return floor.layers.ground[indexOf(floor, { x, y })] === 'wall' ? '#' : '.';
    }).join('');
  }
}

function furnish(floor, { sign, x, y }, tile) {
  if (tile) floor.layers[tile.layer][indexOf(floor, { x, y })] = tile.id;
  if (THINGS[sign]) floor.things.push({ x, y, ...THINGS[sign] });
  if (sign === '^') floor.hiddenTraps.push({ x, y, kind: 'trap', trap: 'spikes' });
  if (/\d/.test(sign))
    floor.points.push({ x, y, patrol: [{ x, y }], state: 'armed', rearmsAt: 0, used: false });
}
