import type { Catalogues } from '../../../content/content.ts';
import { factsOf } from '../../../text/branches.ts';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { Readouts } from '../readouts.ts';
import './branches.css';

/** The stairs near the hero, side by side. A screen reader gets the same from the narrator. */
export function Branches({ readouts, content }: { readouts: Readouts; content: Catalogues }) {
  const text = useText();
  const branches = readouts.branches.value;
  if (branches.length === 0) return null;

  return (
    <div class="branches" aria-hidden="true">
      {branches.map((branch) => (
        <section
          key={`${branch.at.x},${branch.at.y}`}
          class={`branch panel ${branch.direction ? '' : 'panel-gold'}`}
        >
          <p class="branch-name">
            <span class="gold">{text.say('branch-where', { direction: branch.direction ?? 'here' })}</span>
            {text.name('dungeons', branch.dungeon)}
          </p>
          {factsOf(branch, content, text).map(({ kind, sprite, name, description }) => (
            <p key={name} translate class="branch-fact fine">
              <Sprite name={sprite} size={16} />
              <span>
                <span class={kind === 'prize' ? 'tone-good' : 'tone-warning'}>{name}</span>
                <span class="muted">: {description}</span>
              </span>
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}
