import type { ComponentChildren } from 'preact';
import { countInFamily } from '../../game/queries/builds.ts';
import { describeBonus, describeEffect, describeMatchUps, describeSkill } from '../../text/descriptions.ts';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { FamilyTag, skillIcon, TypeTags } from './labels.tsx';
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

interface RelicProps {
  id: string;
  /** The hero's relics. */
  held: readonly string[];
  /** In place of its family. */
  tag?: string;
}

/** One that is on offer is counted as if it were taken, and says what its family leads to. */
export function RelicEntry({ id, held, tag }: RelicProps) {
  const text = useText();
  const { content } = useRun();
  const relic = content.relics.get(id);
  const family = content.families.find(relic.family ?? '');
  const count = family ? countInFamily(content, [...new Set([...held, id])], family.id) : 0;

  const tags =
    family && !tag ? (
      <FamilyTag family={family} count={count} />
    ) : (
      <span class="type-tag fine">{tag ?? text.say('boon-relic')}</span>
    );
  const note = family && !held.includes(id) && count <= family.bonusAt ? describeBonus(family, text) : '';
  return (
    <Entry
      sprite={relic.sprite}
      name={text.name('relics', id)}
      tags={tags}
      line={text.description('relics', id)}
      note={note}
    />
  );
}
