import type { Tile } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { cellsOf, contains, type Rect } from '../../world/rect.ts';
import { whoIs } from '../actors/who.ts';
import { alert } from '../ai/awareness.ts';
import { die } from '../combat/death.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { spawnEnemy } from '../director/spawn.ts';
import { arenaHolds, arenaOf, holdsTile, servantsOf } from '../floor/arena.ts';
import { nearestFree, stepsFromHero } from '../floor/ground.ts';
import { emit } from '../game.ts';
import { hasStatusThat } from '../queries/numbers.ts';
import { layTile, replaceTile } from '../tiles/changes.ts';
import { isSafeToLay } from '../tiles/placing.ts';
import { armourOf } from './armour.ts';
import type { Bearer, Trait } from './trait.ts';

/** `phase` is the one whose picture is laid. `renewsAt` is 0 while nothing is lacking. */
type Memory = { pitched: number; phase: number; renewsAt: number };
type Host = Bearer<'arena', Memory>;

/** No servant appears nearer to the hero than this, so there is always a moment to react. */
const SERVANT_GAP = 3;

/** A boss lays its own hall, lays it anew at each phase, and puts back whatever its opening needs. */
export const arena: Trait<'arena', Memory> = {
  slot: { pitched: 0, phase: 0, renewsAt: 0 },

  onSpawn(host) {
    host.slot.pitched = Number(host.enemy.boss && host.enemy.generation === 0);
    layPicture(host, () => true);
  },

  onTick(host) {
    const { game, enemy, slot } = host;
    const hall = arenaOf(game, enemy);
    if (!hall) return;

    const { hero } = game.run;
    if (contains(hall, hero) && !hasStatusThat(game.cache.design, hero, (kind) => kind.hides)) {
      for (const each of [enemy, ...servantsOf(game, enemy)]) alert(game, each, false);
    }

    if (slot.phase !== enemy.stateData.phase) {
      slot.phase = enemy.stateData.phase;
      clear(host, hall);
      layPicture(host, () => true);
    }
    if (enemy.mind.awareness === 'alert') renew(host);
  },

  onDeath(host) {
    const { game, enemy } = host;
    const hall = arenaOf(game, enemy);
    if (!hall) return;

    clear(host, hall);
    for (const servant of servantsOf(game, enemy)) {
      servant.health = 0;
      die(game, servant, null, { kind: 'recoil' });
    }
  },
};

function renew(host: Host): void {
  const { game, enemy, config, slot } = host;
  const { tick } = game.run;
  const spent = config.legend.filter(({ tile, renewed }) => renewed && !arenaHolds(game, enemy, tile));
  const isAlone = config.servants.length > 0 && servantsOf(game, enemy).length === 0;

  if (spent.length === 0 && !isAlone) {
    slot.renewsAt = 0;
    return;
  }

  // Nothing comes back while the boss is open, and then all of it at once.
  const isOpen = armourOf(game, enemy)?.state === 'open';
  slot.renewsAt = isOpen ? tick : slot.renewsAt || tick + ticksIn(config.renewTime);
  if (isOpen || tick < slot.renewsAt) return;

  slot.renewsAt = 0;
  layPicture(host, ({ id }) => spent.some(({ tile }) => tile === id));
  for (const { tile } of spent) {
    if (arenaHolds(game, enemy, tile)) emit(game, { type: 'arenaRenewed', who: whoIs(game, enemy), tile });
  }
  if (isAlone) callServants(host);
}

function callServants({ game, enemy, config }: Host): void {
  for (const monster of config.servants) {
    const at = nearestFree(game, enemy, (cell) => stepsFromHero(game, cell) >= SERVANT_GAP);
    if (!at || !hasRoomForBody(game)) return;

    alert(game, spawnEnemy(game, { monster, at, origin: 'summoned', master: enemy.id }), false);
  }
}

function layPicture(host: Host, isWanted: (tile: Tile) => boolean): void {
  const { game } = host;

  for (const { cell, tile } of pictureOf(host)) {
    if (!isWanted(tile) || holdsTile(game, cell, tile.id) || !isSafeToLay(game, cell, tile)) continue;

    // Even a fixture gives way, such as the snuffed candle that a lit one replaces.
    const old = game.cache.tiles.at(cell).find(({ layer }) => layer === tile.layer);
    if (old) replaceTile(game, cell, old, undefined);
    layTile(game, cell, tile.id);
  }
}

function pictureOf({ game, enemy, config, slot }: Host): { cell: Cell; tile: Tile }[] {
  const hall = arenaOf(game, enemy);
  const rows = [config.first, config.second, config.third].slice(0, slot.phase + 1).findLast(Boolean);
  if (!hall || !rows) return [];

  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const tile = game.cache.design.tiles.find(
        config.legend.find((each) => each.letter === letter)?.tile ?? '',
      );
      return tile ? { cell: { x: hall.x + x, y: hall.y + y }, tile } : [];
    }),
  );
}

function clear({ game }: Host, hall: Rect): void {
  for (const cell of cellsOf(hall)) {
    for (const tile of game.cache.tiles.at(cell)) replaceTile(game, cell, tile, undefined);
  }
}
