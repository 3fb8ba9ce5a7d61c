import assert from 'node:assert/strict';
import { designFloor } from '../../src/content/floor-design.ts';
import { planByPasses } from '../../src/world/passes/index.ts';
import { contains } from '../../src/world/rect.ts';
import { shipped } from './content.ts';

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const WAYS = Object.entries(STEPS);
const AGAINST = { north: 'south', east: 'west', south: 'north', west: 'east' };
const SEALS = ['locked_door', 'cracked_wall'];

export const CAMPAIGN = shipped.dungeons.all.filter(({ boss }) => boss);

export function planOf(content, dungeon: string, floor: number, seed: string) {
  return planByPasses((each) => designFloor(content, content.dungeons.get(dungeon), each), seed, floor);
}

/** Steps to each cell that the hero can walk to, by index. It reads only the layers, in which `gone` tiles are not. */
export function walkFrom({ layers, design, maze }, from, gone: string[] = [], backwards = false) {
  const { width } = maze.grid;
  const tileAt = (layer, index) =>
    gone.includes(layer[index]) ? undefined : design.tiles.find(layer[index]);
  const blocks = (tile) => tile?.solid || tile?.chasm;
  const flowAt = (index) => tileAt(layers.ground, index)?.flow?.direction;
  const steps = new Map([[from.y * width + from.x, 0]]);

  for (const [here, taken] of steps) {
    for (const [way, [dx, dy]] of WAYS) {
      const next = here + dy * width + dx;
      if (layers.ground[next] === 'wall' || steps.has(next)) continue;
      if (blocks(tileAt(layers.ground, next)) || blocks(tileAt(layers.cover, next))) continue;

      // Nobody enters a current against it, or leaves one but at its mouth.
      const heading = backwards ? AGAINST[way] : way;
      const [left, entered] = backwards ? [flowAt(next), flowAt(here)] : [flowAt(here), flowAt(next)];
      if (entered !== AGAINST[heading] && (left ?? heading) === heading) steps.set(next, taken + 1);
    }
  }
  return steps;
}

/** Every promise about a floor with rooms. */
function checkFloor(plan) {
  const { maze, rooms, guards, finds, spawns, triggers, alcoves, layers, design } = plan;
  const { width, height } = maze.grid;
  const keyOf = ({ x, y }) => y * width + x;
  const isRock = (x, y) => layers.ground[y * width + x] === 'wall';
  const inRoom = (cell) => rooms.some((room) => contains(room, cell));

  for (let x = 0; x < width; x++) assert(isRock(x, 0) && isRock(x, height - 1), 'the border is closed');
  for (let y = 0; y < height; y++) assert(isRock(0, y) && isRock(width - 1, y), 'the border is closed');

  const present = new Set([...layers.ground, ...layers.cover]);
  const burnt = [...present].filter((id) => design.tiles.find(id)?.reactions.length && !SEALS.includes(id));
  for (const gone of [[], ['barrel'], burnt]) {
    const reached = walkFrom(plan, maze.start, gone);
    const leadsOn = walkFrom(plan, maze.exit, gone, true);
    assert(reached.has(keyOf(maze.exit)), 'the stairs can be reached');
    assert(
      [...reached.keys()].every((key) => leadsOn.has(key)),
      'no cell is a trap',
    );

    const unsealed = walkFrom(plan, maze.start, [...gone, ...SEALS]);
    for (const find of finds) {
      const room = rooms.find((each) => contains(each, find));
      const isStore = shipped.rooms.find(room?.id)?.legend.some(({ tile }) => SEALS.includes(tile));
      const isGuarded = guards.some((guard) => rooms[guard.room] === room);
      assert(
        (isStore && !isGuarded ? unsealed : reached).has(keyOf(find)),
        `the ${find.kind} can be reached`,
      );
    }
    for (const { id, doors } of rooms)
      assert(doors.length >= 2 && doors.every((door) => reached.has(keyOf(door))), `${id} has two ways in`);
  }

  const quiet = rooms.filter((_, room) => !guards.some((guard) => guard.room === room));
  assert(quiet.length <= 1, 'one room at the most has no guard');
  assert.equal(new Set(rooms.map(({ id }) => id)).size, rooms.length, 'no room is there twice');
  assert(!inRoom(maze.start) && !inRoom(maze.exit), 'both ends are outside the rooms');
  for (const guard of guards) assert(contains(rooms[guard.room], guard), 'a guard is in its room');

  const cells = [...guards, ...finds].map(keyOf);
  assert.equal(new Set(cells).size, cells.length, 'no two things share a cell');

  assert(spawns.length >= 5 && spawns.length <= 15, `there are ${spawns.length} spawn points`);
  assert(triggers.length >= 3 && triggers.length <= 8, `there are ${triggers.length} triggers`);
  for (const cell of [...spawns.flatMap(({ patrol }) => patrol), ...triggers])
    assert(!inRoom(cell), 'patrols and triggers keep to the corridors');

  for (const { x, y } of alcoves) {
    assert.equal(
      Object.values(STEPS).filter(([dx, dy]) => !isRock(x + dx, y + dy)).length,
      1,
      'an alcove joins nothing',
    );
    assert(!finds.some((find) => find.x === x && find.y === y), 'an alcove holds nothing');
  }
  assert(
    finds.every((find) => find.kind !== 'coins' || inRoom(find)),
    'no dead end holds only coins',
  );
}

/** Checks so many floors of the campaign, and gives their plans one by one. */
export function* checkedFloors(count: number) {
  const floors = CAMPAIGN.flatMap(({ id, floors }) =>
    Array.from({ length: floors }, (_, above) => [id, above + 1] as const),
  );

  for (let number = 0; number < count; number++) {
    const [dungeon, floor] = floors[number % floors.length];
    const plan = planOf(shipped, dungeon, floor, `check ${number}`);
    try {
      checkFloor(plan);
    } catch (cause) {
      throw new Error(`${dungeon}, floor ${floor}, seed "check ${number}": ${cause.message}`, { cause });
    }
    yield plan;
  }
}
