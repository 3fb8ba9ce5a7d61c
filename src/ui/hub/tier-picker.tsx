import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { highestTier } from '../../content/twisting.ts';
import { openTier } from '../../records/progress/unlocks.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import type { PageProps } from './hub.ts';

interface PickerProps extends PageProps {
  dungeon: Dungeon;
  tier: number;
  onTier(tier: number): void;
}

/** It appears with the first tier that is open. */
export function TierPicker({ hub, dungeon, tier, onTier }: PickerProps) {
  const text = useText();
  const open = openTier(hub.profile, dungeon);
  if (open === 0) return null;

  return (
    <fieldset class="tiers">
      <legend class="unseen">{text.say('tier')}</legend>
      {Array.from({ length: highestTier(dungeon) + 1 }, (_, each) => (
        <Button
          key={each}
          aria-label={text.say('tier-number', { tier: each })}
          aria-pressed={each === tier}
          disabled={each > open}
          onClick={() => onTier(each)}
        >
          {each > open ? <Icon name="icon_lock" /> : each}
        </Button>
      ))}
    </fieldset>
  );
}

export function TierRule({ dungeon, tier }: Pick<PickerProps, 'dungeon' | 'tier'>) {
  const text = useText();
  const twist = dungeon.branching?.tiers[tier - 1];
  const rule = twist && text.description('twists', twist);

  return (
    <p class="tier-rule fine" aria-live="polite">
      <span key={tier}>
        <span class="gold">{text.say('tier-number', { tier })}</span>
        {' · '}
        {rule ? text.say('tier-rule', { tier, rule }) : text.say('tier-none')}
      </span>
    </p>
  );
}
