import { dungeonsInOrder } from '../../../content/borrowing.ts';
import { type Monster, spriteOf } from '../../../content/schemas/monsters.ts';
import { habitatOf, skillsOf } from '../../../records/progress/habitats.ts';
import { describeDefences, describeRule, describeTraits } from '../../../text/descriptions.ts';
import { Reading } from '../../kit/reading.tsx';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';
import { Figures, SkillTile, TypeNames } from './parts.tsx';

interface SheetProps extends PageProps {
  monster: Monster;
  /** Undefined until it has been met. */
  kills: number | undefined;
}

function Habitat({ hub: { content }, monster }: SheetProps) {
  const text = useText();
  const homes = dungeonsInOrder(content).filter((dungeon) =>
    habitatOf(content, dungeon).monsters.has(monster.id),
  );
  const dungeons = text.list(homes.map(({ id }) => text.name('dungeons', id)));

  return homes.length > 0 ? <p class="fine muted">{text.say('bestiary-lives', { dungeons })}</p> : null;
}

function Lore({ hub: { content }, monster, kills = 0 }: SheetProps) {
  const text = useText();
  const { stats, ai, types } = monster;
  const rule = describeRule(monster, text);
  const lines = [
    text.say(`bestiary-${monster.archetype}`),
    text.say(`bestiary-${ai.behavior}`),
    ...describeTraits(monster, text),
  ];
  const figures = {
    'stat-health': stats.maxHealth,
    'stat-attack': stats.attackDamage,
    'stat-defense': stats.defense,
    'stat-speed': ai.chaseSpeed,
    'bestiary-sight': stats.detectionRange,
    'metric-kills': kills,
  };

  return (
    <>
      {rule && <p class="gold">{rule}</p>}
      <Figures figures={figures} />
      <p class="fine gold">{describeDefences(types, content, text)}</p>
      <p class="fine">{lines.join(' ')}</p>
      <ul class="tiles">
        {skillsOf(monster).map((id) => (
          <SkillTile key={id} content={content} id={id} />
        ))}
      </ul>
      <p class="fine muted">{text.say('bestiary-scaled')}</p>
    </>
  );
}

/** A monster's page. Until it is met there is only its shape, and where to look for it. */
export function MonsterSheet(props: SheetProps) {
  const text = useText();
  const { hub, monster, kills } = props;
  const met = kills !== undefined;

  return (
    <Reading class="monster-sheet">
      <header class={met ? 'portrait' : 'portrait silhouette'}>
        <Sprite name={spriteOf(monster)} size={52} />
        <div>
          <div class="tile-top">
            <h3>{met ? text.name('monsters', monster.id) : text.say('bestiary-unmet')}</h3>
            {met && <TypeNames content={hub.content} types={monster.types} />}
          </div>
          {met && <p class="fine">{text.description('monsters', monster.id)}</p>}
          <Habitat {...props} />
        </div>
      </header>
      {met && <Lore {...props} />}
    </Reading>
  );
}
