import { familiesBegun } from '../../../game/queries/builds.ts';
import { describeBonus } from '../../../text/descriptions.ts';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { useRun } from '../run-context.ts';

interface RelicChipsProps {
  relics: readonly string[];
  /** The seconds for which each relic has yet to rest. */
  resting: Record<string, number>;
}

/** Each family that has been begun, with its count, and then the relics. */
export function RelicChips({ relics, resting }: RelicChipsProps) {
  const text = useText();
  const { content } = useRun();
  const restOf = (relic = '') =>
    resting[relic] ? <span class="muted">{text.say('hud-seconds', { seconds: resting[relic] })}</span> : null;

  return (
    <>
      {familiesBegun(content, relics).map(({ family, count }) => (
        <li
          key={family.id}
          class={`chip chip-family ${count >= family.bonusAt ? 'gold' : ''}`}
          title={describeBonus(family, text)}
        >
          <Icon name={family.sprite} label={text.name('families', family.id)} />
          {text.say('kit-fraction', { value: count, most: family.bonusAt })}
          {restOf(family.bonus)}
        </li>
      ))}
      {relics.map((id) => (
        <li
          key={id}
          class="chip chip-relic"
          title={`${text.name('relics', id)}\n${text.description('relics', id)}`}
        >
          <Icon name={content.relics.get(id).sprite} label={text.name('relics', id)} />
          {restOf(id)}
        </li>
      ))}
    </>
  );
}
