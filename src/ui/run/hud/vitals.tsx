import { Bar } from '../../kit/bar.tsx';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { StatusIcon } from '../labels.tsx';
import type { Readouts } from '../readouts.ts';
import { useRun } from '../run-context.ts';
import { RelicChips } from './relic-chips.tsx';

/** From this share on, the gauge is red and says that the hunter is near. */
const HUNT_WARNING = 0.85;

function HuntGauge({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const hunt = readouts.hunt.value;
  if (!hunt) return null;

  const isNear = hunt.share >= HUNT_WARNING;
  return (
    <li class={`chip chip-hunt ${isNear ? 'tone-bad' : ''}`} title={text.say('hud-hunt.description')}>
      <Icon name="icon_hunter" />
      {!hunt.came && (
        <Bar
          tone={isNear ? 'red' : 'violet'}
          value={hunt.share * 100}
          most={100}
          label={text.say('hud-hunt')}
        />
      )}
      {isNear && <span class="fine">{text.say(hunt.came ? 'hud-hunt.came' : 'hud-hunt.near')}</span>}
    </li>
  );
}

export function Vitals({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { content } = useRun();
  const hero = readouts.vitals.value;

  return (
    <div class="hud-vitals">
      <div class={`vitals ${hero.low ? 'vitals-low' : ''}`}>
        <div class="portrait panel panel-gold">
          <Sprite name={content.heroes.get(hero.id).sprite} label={text.name('heroes', hero.id)} />
        </div>
        <div class="gauges panel">
          <Icon name="icon_heart" />
          <Bar tone="red" value={hero.health} most={hero.maxHealth} label={text.say('stat-health')} />
          <span class="health">{text.say('kit-fraction', { value: hero.health, most: hero.maxHealth })}</span>
          <Icon name="icon_star" />
          <Bar
            tone="gold"
            value={hero.experience}
            most={hero.nextLevel}
            label={text.say('stat-experience')}
          />
          <span>{text.say('hud-level', { level: hero.level })}</span>
        </div>
      </div>

      <ul class="chips">
        <li class="chip gold">
          <Icon name="icon_coin" label={text.say('stat-gold')} />
          {hero.gold}
        </li>
        <HuntGauge readouts={readouts} />
        {hero.keys > 0 && (
          <li class="chip gold">
            <Icon name="icon_key" label={text.say('hud-keys')} />
            {hero.keys}
          </li>
        )}
        {hero.shield > 0 && (
          <li class="chip tone-shield">
            <Icon name="icon_shield" label={text.say('stat-shield')} />
            {hero.shield}
          </li>
        )}
        <RelicChips relics={hero.relics} resting={hero.resting} />
      </ul>

      <ul class="chips">
        {hero.statuses.map(({ name, seconds }) => (
          <li key={name} class="chip fine" title={text.description('statuses', name)}>
            <StatusIcon status={name} />
            {text.name('statuses', name)}
            <span class="muted">{text.say('hud-seconds', { seconds })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
