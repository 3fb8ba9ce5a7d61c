import type { Catalogues } from '../../../content/content.ts';
import type { HeroClass } from '../../../content/schemas/heroes.ts';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { skillIcon } from '../../run/labels.tsx';
import { Figures, TypeNames } from './parts.tsx';

/** Who a hero is, and what they set out with. */
export function HeroSheet({ content, hero }: { content: Catalogues; hero: HeroClass }) {
  const text = useText();
  const figures = {
    'stat-health': hero.maxHealth,
    'stat-attack': hero.attack,
    'stat-defense': hero.defense,
    'stat-speed': hero.speed,
  };
  const kit = [
    ...hero.skills.map((id) => ({
      icon: skillIcon(content.skills.get(id), content),
      name: text.name('skills', id),
    })),
    ...[...new Set(hero.items)].map((id) => ({
      icon: content.items.get(id).sprite,
      name: text.name('items', id),
    })),
  ];

  return (
    <>
      <header class="portrait">
        <Sprite name={hero.sprite} size={52} />
        <div>
          <div class="tile-top">
            <h3>{text.name('heroes', hero.id)}</h3>
            <TypeNames content={content} types={hero.types} />
          </div>
          <p class="fine">{text.description('heroes', hero.id)}</p>
        </div>
      </header>
      <Figures figures={figures} />
      <ul class="hero-kit fine">
        {kit.map(({ icon, name }) => (
          <li key={name}>
            <Icon name={icon} />
            {name}
          </li>
        ))}
        {[...(hero.lantern ? [hero.lantern] : []), ...hero.relics].map((id) => (
          <li key={id} class="hero-relic">
            <Icon name={content.relics.get(id).sprite} />
            <span>
              {text.name('relics', id)} <span class="muted">{text.description('relics', id)}</span>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
