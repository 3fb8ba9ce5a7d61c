import { LAST_PHASE } from '../../../game/enemy-state.ts';
import { enemyName } from '../../../text/branches.ts';
import { Bar } from '../../kit/bar.tsx';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { TypeTags } from '../labels.tsx';
import type { Readouts } from '../readouts.ts';

function toneOf({ invulnerable, armour, boss, phase }: NonNullable<Readouts['foe']['value']>) {
  if (invulnerable) return 'gold';
  if (armour) return armour === 'open' ? 'red' : 'blue';
  if (!boss) return 'green';
  return phase === LAST_PHASE ? 'red' : 'violet';
}

/** The health of a boss in sight, or else of whoever the hero faces. */
export function Foe({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const foe = readouts.foe.value;
  if (!foe) return null;

  const name = enemyName({ monster: { id: foe.monster }, elite: foe.elite }, text);
  return (
    <div class={`hud-foe panel ${foe.boss ? 'hud-boss panel-gold' : ''}`}>
      <p class="foe-line">
        {foe.boss && <Icon name="icon_skull" />}
        <span class="foe-name">{name}</span>
        {foe.invulnerable && (
          <span class="fine foe-state">
            <Icon name="icon_lock" />
            {text.say('hud-invulnerable')}
          </span>
        )}
        {foe.armour && !foe.invulnerable && (
          <span class={`fine foe-state ${foe.armour === 'shut' ? 'tone-shield' : 'tone-good'}`}>
            <Icon name={foe.armour === 'open' ? 'status_reeling' : 'icon_shield'} />
            {text.say(`hud-armour-${foe.armour}`, { hits: foe.hitsLeft })}
          </span>
        )}
        {foe.phaseMarks.length > 0 && (
          <span class="fine foe-state">{text.say('hud-phase', { phase: foe.phase + 1 })}</span>
        )}
        <TypeTags types={foe.types} />
        <span class="fine">{text.say('kit-fraction', { value: foe.health, most: foe.maxHealth })}</span>
        {foe.shield > 0 && (
          <span class="fine tone-shield">
            <Icon name="icon_shield" label={text.say('stat-shield')} />
            {foe.shield}
          </span>
        )}
      </p>
      <Bar
        key={foe.monster}
        tone={toneOf(foe)}
        value={foe.health}
        most={foe.maxHealth}
        marks={foe.phaseMarks}
        label={name}
      />
      {foe.elite && <p class="fine gold">{text.description('elites', foe.elite)}</p>}
      {foe.armour && foe.phase === 0 && <p class="fine">{text.rule(foe.monster)}</p>}
      {foe.heavy && <p class="fine tone-warning">{text.say('hud-heavy')}</p>}
      {foe.flying && <p class="fine tone-warning">{text.say('hud-flying')}</p>}
      {foe.unwary && !foe.invulnerable && !foe.armour && (
        <p class="fine tone-good">{text.say('hud-unwary')}</p>
      )}
    </div>
  );
}
