import type { ComponentChildren } from 'preact';
import type { Catalogues } from '../../../content/content.ts';
import type { Achievement } from '../../../content/schemas/progress.ts';
import { progressOn } from '../../../records/progress/achievements.ts';
import type { Lock } from '../../../records/progress/unlocks.ts';
import { describeSkill } from '../../../text/descriptions.ts';
import { Bar } from '../../kit/bar.tsx';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { skillIcon } from '../../run/labels.tsx';
import { describeLock } from '../dungeon-facts.ts';
import type { PageProps } from '../hub.ts';

interface ProgressPageProps {
  /** The page's name, which gives it its title and its class. */
  page: string;
  summary: string;
  children: ComponentChildren;
}

/** The wide panel of a page, under its title. */
export function ProgressPage({ page, summary, children }: ProgressPageProps) {
  const title = useText().say(`hub-${page}`);

  return (
    <section class={`panel ledger ledger-${page}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p class="fine muted">{summary}</p>
      </header>
      {children}
    </section>
  );
}

interface TileProps {
  sprite: string;
  name: string;
  /** Shown across from the name. */
  aside?: ComponentChildren;
  /** Shown after all the words. */
  action?: ComponentChildren;
  state?: 'plain' | 'shut' | 'won';
  children?: ComponentChildren;
}

export function Tile({ sprite, name, aside, action, state = 'plain', children }: TileProps) {
  return (
    <li class={`tile tile-${state}`}>
      <Sprite name={sprite} size={32} />
      <div class="tile-words">
        <div class="tile-top">
          <h3>{name}</h3>
          {aside}
        </div>
        {children}
      </div>
      {action}
    </li>
  );
}

export function TypeNames({ content, types }: { content: Catalogues; types: readonly string[] }) {
  const text = useText();

  return (
    <span class="dweller-types fine">
      {types.map((type) => (
        <span key={type} style={{ '--type': content.types.get(type).colour }}>
          {text.name('types', type)}
        </span>
      ))}
    </span>
  );
}

type SkillTileProps = Pick<TileProps, 'state' | 'children'> & { content: Catalogues; id: string };

export function SkillTile({ content, id, state, children }: SkillTileProps) {
  const text = useText();
  const skill = content.skills.get(id);
  const { power, accuracy, pp } = skill;
  const type = <TypeNames content={content} types={[skill.type]} />;

  return (
    <Tile sprite={skillIcon(skill, content)} name={text.name('skills', id)} aside={type} state={state}>
      <p class="fine">{describeSkill(skill, text).join(' ')}</p>
      <p class="fine muted">{text.say('skill-numbers', { power, accuracy, pp })}</p>
      {children}
    </Tile>
  );
}

/** Labels over their figures, by the id of each label's message. */
export function Figures({ figures }: { figures: Record<string, string | number> }) {
  const text = useText();

  return (
    <dl class="facts">
      {Object.entries(figures).map(([message, value]) => (
        <div key={message}>
          <dt class="fine muted">{text.say(message)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Progress({ hub, goal }: PageProps & { goal: Achievement }) {
  const text = useText();
  const amounts = { value: progressOn(hub.content, hub.profile, goal), most: goal.atLeast };
  if (goal.atLeast === 1) return null;

  return (
    <div class="progress fine">
      <Bar {...amounts} tone="gold" label={text.name('achievements', goal.id)} />
      {text.say('kit-fraction', amounts)}
    </div>
  );
}

/** What opens something, and how far the player has come with it. */
export function Locks({ hub, locks }: PageProps & { locks: readonly Lock[] }) {
  const text = useText();

  return (
    <>
      {locks.map((lock) => (
        <div key={lock.kind} class="lock fine">
          <Icon name="icon_lock" />
          <div>
            <p>{describeLock(text, lock)}</p>
            {lock.kind === 'achievement' && (
              <>
                <p class="muted">{text.description('achievements', lock.id)}</p>
                <Progress hub={hub} goal={hub.content.achievements.get(lock.id)} />
              </>
            )}
          </div>
        </div>
      ))}
    </>
  );
}
