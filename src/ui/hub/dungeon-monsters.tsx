import { useMemo } from 'preact/hooks';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { type Monster, spriteOf } from '../../content/schemas/monsters.ts';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { monstersOf } from './dungeon-facts.ts';
import type { PageProps } from './hub.ts';

/** Two rows of four fill the card. */
const MOST_PLACES = 8;
/** This many fit in one row at twice the size. */
const FEW_PLACES = 3;
const SPRITE_SIZE = 24;

interface MonsterProps extends PageProps {
  monster: Monster;
  size: number;
}

function Dweller({ hub, monster, size }: MonsterProps) {
  const text = useText();

  return (
    <li>
      <Sprite name={spriteOf(monster)} size={size} />
      <span>{text.name('monsters', monster.id)}</span>
      <span class="dweller-types">
        {monster.types.map((type) => (
          <span key={type} style={{ '--type': hub.content.types.get(type).colour }}>
            {text.name('types', type)}
          </span>
        ))}
      </span>
    </li>
  );
}

/** Until its dungeon has been cleared, a boss is only a shape. */
function UnbeatenBoss({ monster, size }: MonsterProps) {
  return (
    <li class="unmet bad">
      <Sprite name={spriteOf(monster)} size={size} />
      {useText().say('dungeon-boss')}
    </li>
  );
}

/** Who lives in a dungeon, and who guards it. */
export function DungeonMonsters({ hub, dungeon }: PageProps & { dungeon: Dungeon }) {
  const text = useText();
  const all = useMemo(() => monstersOf(hub.content, dungeon), [hub.content, dungeon]);
  const boss = hub.content.monsters.find(dungeon.boss ?? '');
  const Boss = hub.profile.cleared.includes(dungeon.id) ? Dweller : UnbeatenBoss;

  const places = Math.min(MOST_PLACES, all.length + (boss ? 1 : 0));
  const room = places - (boss ? 1 : 0);
  const shown = all.length > room ? all.slice(0, room - 1) : all;
  const few = places <= FEW_PLACES;
  const size = few ? SPRITE_SIZE * 2 : SPRITE_SIZE;

  return (
    <ul
      class="dwellers fine"
      style={{ '--columns': few ? places : Math.ceil(places / 2) }}
      aria-label={text.say('dungeon-enemies')}
    >
      {shown.map((monster) => (
        <Dweller key={monster.id} hub={hub} monster={monster} size={size} />
      ))}
      {shown !== all && (
        <li class="muted">{text.say('dungeon-more', { count: all.length - shown.length })}</li>
      )}
      {boss && <Boss hub={hub} monster={boss} size={size} />}
    </ul>
  );
}
