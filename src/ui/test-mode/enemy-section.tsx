import { useEffect, useRef } from 'preact/hooks';
import { spriteOf } from '../../content/schemas/monsters.ts';
import { stateNames } from '../../game/enemy-state.ts';
import type { InspectedEnemy } from '../../game/test-mode/inspect.ts';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { Facts, Section } from './parts.tsx';
import { inHex, stateRows, timingRows } from './state-text.ts';
import { ENEMY_ACTIONS, ENEMY_KEYS, type SectionProps } from './test-controls.ts';

function EnemyCard({ controls, enemy }: SectionProps & { enemy: InspectedEnemy }) {
  const text = useText();
  const { health, maxHealth } = enemy;
  const percent = Math.round((100 * health) / maxHealth);

  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: 'nearest' }), [enemy.id]);

  return (
    <section ref={card} class="test-card test-stack" aria-label={text.say('test-selected')}>
      <div class="test-row">
        <Sprite name={spriteOf(enemy.monster)} size={18} />
        <div class="test-grows">
          <h3>
            {text.name('monsters', enemy.monster.id)} #{enemy.id}
          </h3>
          <p>
            {text.say('test-health', { health, maxHealth, percent })}
            <span class="muted">
              {' '}
              · {text.say(`test-mind-${enemy.dormant ? 'dormant' : enemy.awareness}`)}
            </span>
          </p>
        </div>
      </div>
      <div class="test-actions">
        {ENEMY_ACTIONS.map((action) => (
          <button key={action} type="button" onClick={() => controls.actOnSelected(action)}>
            <kbd>{ENEMY_KEYS[action]}</kbd> {text.say(`test-do-${action}`)}
          </button>
        ))}
        <button type="button" onClick={() => controls.select(null)}>
          <kbd>Esc</kbd> {text.say('test-deselect')}
        </button>
      </div>
      <p class="test-flags">
        <span class="muted">stateFlags</span> <b>{inHex(enemy.stateFlags)}</b>
        {stateNames(enemy).map((name) => (
          <span key={name} class="gold">{` ${name}`}</span>
        ))}
      </p>
      <Facts rows={stateRows(enemy.stateData)} />
      <Facts
        rows={[
          ['offGuard', String(enemy.offGuard)],
          ['carriesKey', String(enemy.carriesKey)],
          ...timingRows(enemy),
        ]}
      />
      <p class="test-branch">
        <span class="muted">{text.say('test-branch')}</span> {enemy.branch.join(' > ') || '-'}
      </p>
      {enemy.problems.map((problem) => (
        <p key={problem} class="tone-bad">
          {text.say('test-invalid', { problem })}
        </p>
      ))}
    </section>
  );
}

export function EnemySection({ controls }: SectionProps) {
  const text = useText();
  const { enemies } = controls.report.value;
  const selected = enemies.find(({ id }) => id === controls.selected.value);
  const invalid = enemies.filter(({ problems }) => problems.length > 0);

  return (
    <Section name="enemies">
      <div class="test-row">
        <span class="test-grows muted">{text.say('test-enemies', { count: enemies.length })}</span>
        <button type="button" disabled={enemies.length === 0} onClick={() => controls.cycle(-1)}>
          <kbd>[</kbd> {text.say('test-previous')}
        </button>
        <button type="button" disabled={enemies.length === 0} onClick={() => controls.cycle(1)}>
          <kbd>]</kbd> {text.say('test-next')}
        </button>
      </div>
      {selected && <EnemyCard controls={controls} enemy={selected} />}
      {!selected && enemies.length > 0 && <p class="muted">{text.say('test-select-hint')}</p>}
      {invalid
        .filter((enemy) => enemy !== selected)
        .map(({ id }) => (
          <button key={id} type="button" class="tone-bad" onClick={() => controls.select(id)}>
            {text.say('test-invalid-enemy', { id })}
          </button>
        ))}
    </Section>
  );
}
