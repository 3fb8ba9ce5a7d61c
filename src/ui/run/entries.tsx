import type { ComponentChildren } from 'preact';
import { describeEffect, describeMatchUps, describeSkill } from '../../text/descriptions.ts';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { skillIcon, TypeTags } from './labels.tsx';
import { useRun } from './run-context.ts';

interface EntryProps {
  sprite: string;
  name: string;
  /** Shown after the name. */
  tags?: ComponentChildren;
  line: string;
  /** Small print. */
  note?: string;
}

/** A picture, a name and what there is to say of it. It is made of spans, so that a button can hold it. */
function Entry({ sprite, name, tags, line, note }: EntryProps) {
  return (
    <span class="entry">
      <Sprite name={sprite} size={32} />
      <span class="entry-words">
        <span class="entry-name">
          <span class="gold">{name}</span>
          {tags}
        </span>
        <span>{line}</span>
        {note && <span class="fine muted">{note}</span>}
      </span>
    </span>
  );
}

/** `pp` is what the hero has left of it. */
export function SkillEntry({ id, pp }: { id: string; pp?: number }) {
  const text = useText();
  const { content } = useRun();
  const skill = content.skills.get(id);
  const { power, accuracy } = skill;

  const left = pp === undefined ? skill.pp : text.say('kit-fraction', { value: pp, most: skill.pp });
  const tags = (
    <>
      <TypeTags types={[skill.type]} />
      <span class="muted">{text.say('skill-numbers', { power, accuracy, pp: left })}</span>
    </>
  );

  return (
    <Entry
      sprite={skillIcon(skill, content)}
      name={text.name('skills', id)}
      tags={tags}
      line={describeSkill(skill, text).join(' ')}
      note={power > 0 ? describeMatchUps(content.types.get(skill.type), text).join(' ') : ''}
    />
  );
}

export function ItemEntry({ id, count = 1 }: { id: string; count?: number }) {
  const text = useText();
  const { sprite, effects } = useRun().content.items.get(id);

  const line =
    text.description('items', id) || effects.map((effect) => describeEffect(effect, text)).join(' ');
  const tags = count > 1 && text.say('hud-count', { count });
  return <Entry sprite={sprite} name={text.name('items', id)} tags={tags} line={line} />;
}

export function RelicEntry({ id }: { id: string }) {
  const text = useText();
  const { sprite } = useRun().content.relics.get(id);

  const tags = <span class="type-tag fine">{text.say('boon-relic')}</span>;
  return (
    <Entry sprite={sprite} name={text.name('relics', id)} tags={tags} line={text.description('relics', id)} />
  );
}
