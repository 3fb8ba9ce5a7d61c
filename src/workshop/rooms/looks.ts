import { spriteOf } from '../../content/schemas/monsters.ts';
import { FLOOR_LETTER, findOf, isGuard, type Meaning, ROCK_LETTER } from '../../content/schemas/rooms.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import { useText } from '../../ui/kit/text.ts';
import { useWorkshop } from '../workshop.ts';
import type { Brush } from './painting.ts';

/** How the painter shows a brush. */
export interface Look {
  name: string;
  sprite?: string | undefined;
  colour?: string | undefined;
  /** A letter or two over the picture. */
  mark?: string | undefined;
}

const ARROWS = { north: '↑', east: '→', south: '↓', west: '←' };
const ROCK_COLOUR = '#5b5470';
const PAINTED_COLOURS = { fire: '#c8501e', smoke: '#9aa4b8', water: '#3f7fb8', pit: '#000000' };

/** The game draws these from a dungeon's tileset, and a room has none of its own. */
const TERRAINS: Record<NonNullable<Tile['terrain']>, Omit<Look, 'name'>> = {
  grass: { colour: '#2f6b2f', mark: '"' },
  pool: { colour: '#24589c', mark: '~' },
  charged: { colour: '#7a6a14', mark: 'z' },
  brazier: { sprite: 'brazier' },
  litBrazier: { sprite: 'brazier_lit' },
};

const FIND_SPRITES = {
  prize: 'icon_star',
  chest: 'chest',
  relic: 'pedestal',
  coins: 'coins',
  item: 'icon_bag',
  event: 'shrine',
  trap: 'trap_snare',
};

export function useLooks(): (brush: Brush) => Look {
  const workshop = useWorkshop();
  const text = useText();
  const { tiles, monsters } = workshop.verdict.value.content ?? workshop.shipped.content;

  return (brush) => {
    if (brush === ROCK_LETTER) return { name: text.say('workshop-room-rock'), colour: ROCK_COLOUR };
    if (brush === FLOOR_LETTER) return { name: text.say('workshop-room-floor') };

    const meaning = brush as Meaning;
    const { role = '', facing, price } = meaning;
    const tile = tiles.find(meaning.tile ?? '');
    const find = findOf(meaning);
    const look: Omit<Look, 'name'> = tile ? lookOfTile(tile) : {};
    const names = tile ? [text.name('tiles', tile.id), look.mark && tile.flow && look.mark] : [];

    if (find && Object.hasOwn(FIND_SPRITES, find)) {
      Object.assign(look, { sprite: FIND_SPRITES[find], mark: price && String(price) });
      names.push(text.say(`workshop-room-find-${find}`), look.mark);
    }
    if (isGuard(meaning)) {
      const named = monsters.find(meaning.monster ?? '');
      const example = named ?? monsters.all.find(({ roles }) => roles.some((each) => each === role));
      const arrow = (facing && ARROWS[facing]) ?? '';

      Object.assign(look, { sprite: example ? spriteOf(example) : 'stand_in', mark: arrow });
      names.push(
        text.say('workshop-room-guard', { who: named ? text.name('monsters', named.id) : role }),
        arrow,
      );
    }
    return { ...look, name: names.filter(Boolean).join(' ') || text.say('workshop-room-floor') };
  };
}

function lookOfTile({ sprite, colour, terrain, flow, look }: Tile): Omit<Look, 'name'> {
  if (flow) return { mark: ARROWS[flow.direction] };
  if (sprite) return { sprite };
  return terrain ? TERRAINS[terrain] : { colour: colour ?? (look && PAINTED_COLOURS[look]) };
}
