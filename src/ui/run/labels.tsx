import type { Catalogues } from '../../content/content.ts';
import type { Family } from '../../content/schemas/relics.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import type { Action } from './actions.ts';
import { useRun } from './run-context.ts';

export function skillIcon(skill: Skill, content: Catalogues): string {
  return skill.icon ?? content.types.find(skill.type)?.icon ?? 'icon_star';
}

export function StatusIcon({ status }: { status: string }) {
  return <Icon name={useRun().content.statuses.find(status)?.icon ?? 'icon_star'} />;
}

/** The main key of an action, or its button for a player with a pad. It is hidden on a touch screen. */
export function KeyHint({ action }: { action: Action }) {
  const [cap] = useRun().keyCaps[action];
  return cap ? <kbd class="key-hint">{cap}</kbd> : null;
}

export function TypeTags({ types }: { types: readonly string[] }) {
  const text = useText();
  const { content } = useRun();

  return (
    <>
      {types.map((type) => (
        <span key={type} class="type-tag fine" style={{ borderColor: content.types.find(type)?.colour }}>
          {text.name('types', type)}
        </span>
      ))}
    </>
  );
}

export function FamilyTag({ family, count }: { family: Family; count: number }) {
  const text = useText();

  return (
    <span class="type-tag fine" style={{ borderColor: family.colour }}>
      {text.say('family-count', { family: text.name('families', family.id), count, needed: family.bonusAt })}
    </span>
  );
}
