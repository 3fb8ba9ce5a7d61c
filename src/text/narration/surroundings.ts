import { sameCell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import type { Terrain, Thing } from '../../game/perception.ts';
import { isCurrent, terrainAt } from '../../pilot/ground.ts';
import { branchLines } from '../branches.ts';
import type { Translator } from '../translator.ts';
import { directionWord, type NarrationContext, nearestFirst, placeWords, routeWords } from './places.ts';
import { isInRoom, type Lead, routeToCell, routeToUnexplored, type Way, type WayEnd } from './ways.ts';

/** The way that the listener most likely wants is said first. */
const LEADS: readonly Lead[] = ['stairs', 'nearest', 'farther', 'spent'];

const MOST_THINGS = 6;

function thingWords(thing: Thing, text: Translator): string {
  if (thing.kind === 'item') {
    const item = text.name('items', thing.item);
    return thing.price ? text.say('spoken-thing-ware', { item, price: thing.price }) : item;
  }
  if (thing.kind === 'relic' && thing.relic) {
    const relic = text.name('relics', thing.relic);
    return thing.price
      ? text.say('spoken-thing-ware', { item: relic, price: thing.price })
      : text.say('spoken-thing-pedestal', { relic });
  }
  if (thing.kind === 'trap') return text.say('spoken-thing-trap', { trap: text.name('traps', thing.trap) });
  return text.say(`spoken-thing-${thing.kind}`);
}

function terrainWords(terrain: Terrain, text: Translator): string {
  if (!isCurrent(terrain)) return text.say(`spoken-terrain-${terrain}`);
  return text.say('spoken-terrain-current', { direction: directionWord(terrain, text) });
}

function endWords(end: WayEnd, text: Translator): string {
  if (end.kind === 'enemy') return text.name('monsters', end.monster);
  if (end.kind === 'thing') return thingWords(end.thing, text);
  if (end.kind === 'fixture') return text.say('spoken-end-fixture', { tile: text.name('tiles', end.tile) });
  if (end.kind === 'terrain') return terrainWords(end.terrain, text);
  if (end.kind === 'bend') return text.say('spoken-end-bend', { direction: directionWord(end.turn, text) });
  return text.say(`spoken-end-${end.kind}`);
}

/** In brief, only the leads that tell one way from another are said. */
export function waySentences(ways: readonly Way[], text: Translator, detail: 'brief' | 'full'): string[] {
  function goesWithoutSaying({ end, lead }: Way): boolean {
    if (end.kind === 'deadEnd' || end.kind === 'stairs' || end.kind === 'dark') return true;
    return detail === 'brief' && (lead === 'farther' || (lead === 'nearest' && ways.length === 1));
  }

  return ways
    .toSorted((a, b) => LEADS.indexOf(a.lead) - LEADS.indexOf(b.lead))
    .map((way) =>
      text.say('spoken-way', {
        direction: text.say(`spoken-${way.direction}.opening`),
        steps: way.steps,
        end: endWords(way.end, text),
        lead: goesWithoutSaying(way) ? 'none' : way.lead,
      }),
    );
}

/** The way that the hero came by goes without saying, unless it is the one to take. */
export function waysOnward(ways: readonly Way[], back: Direction | null): Way[] {
  const onward = ways.filter(({ direction }) => direction !== back);
  const isWorthTaking = ({ lead }: Way) => lead === 'stairs' || lead === 'nearest';
  return onward.some(isWorthTaking) ? onward : [...ways];
}

/** The nearest few. */
export function thingSentences(things: readonly Thing[], context: NarrationContext): string[] {
  const { seen, text } = context;

  return nearestFirst(things, seen)
    .slice(0, MOST_THINGS)
    .map((thing) =>
      text.say('spoken-thing', { thing: thingWords(thing, text), place: placeWords(thing, context) }),
    );
}

/** A room, or ground with a rule of its own. Empty for a plain corridor. */
export function groundSentences({ seen: { map, hero }, text }: NarrationContext): string[] {
  const terrain = terrainAt(map, hero) ?? 'plain';

  return [
    ...(isInRoom(map, hero) ? [text.say('spoken-in-room')] : []),
    ...(terrain === 'plain' ? [] : [text.say('spoken-underfoot', { terrain: terrainWords(terrain, text) })]),
  ];
}

export function stairsSentences(context: NarrationContext): string[] {
  const { seen, text } = context;
  const { stairs, hero, flame } = seen;
  if (!stairs) return flame ? [text.say('hud-flame.label', { direction: flame })] : [];

  const sealed = stairs.sealed ? [text.say('hud-stairs-sealed')] : [];
  if (sameCell(stairs, hero)) return [text.say('spoken-on-stairs'), ...sealed, ...branchSentences(context)];

  const route = routeToCell(seen, stairs);
  const whereabouts = route
    ? text.say('spoken-stairs', { steps: route.length, route: routeWords(route, context) })
    : text.say('spoken-stairs-cut-off', { place: placeWords(stairs, context) });
  return [whereabouts, ...sealed];
}

/** Where the stairs underfoot lead, and then the others. */
function branchSentences(context: NarrationContext): string[] {
  const { seen, text } = context;

  return nearestFirst(seen.branches, seen).flatMap((branch) => [
    text.say(sameCell(branch, seen.hero) ? 'spoken-branch' : 'spoken-branch.other', {
      dungeon: text.name('dungeons', branch.dungeon),
      place: placeWords(branch, context),
    }),
    ...branchLines(branch, text),
  ]);
}

export function unexploredSentence(context: NarrationContext): string {
  const { seen, text } = context;
  const route = routeToUnexplored(seen);
  if (!route) return text.say('stop-nothingLeft');

  const percent = Math.floor(seen.explored * 100);
  return text.say('spoken-unexplored', { percent, route: routeWords(route, context) });
}

export function floorSentence({ seen: { dungeon, floor }, text }: NarrationContext): string {
  return text.say('spoken-floor', { dungeon: text.name('dungeons', dungeon), floor });
}
