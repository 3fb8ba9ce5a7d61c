import type { Upgrade } from '../../../content/schemas/progress.ts';
import { priceOf, rankOf, withUpgrade } from '../../../records/progress/upgrades.ts';
import { Bar } from '../../kit/bar.tsx';
import { Button } from '../../kit/button.tsx';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';
import { ProgressPage, Tile } from '../progress/parts.tsx';

function UpgradeTile({ hub, upgrade }: PageProps & { upgrade: Upgrade }) {
  const text = useText();
  const name = text.name('upgrades', upgrade.id);
  const price = priceOf(hub.profile, upgrade);
  const most = upgrade.costs.length;
  const ranks = { value: Math.min(most, rankOf(hub.profile, upgrade)), most };
  const notches = upgrade.costs.slice(1).map((_, index) => (index + 1) / most);

  // A disabled button would drop the focus at the very moment of a purchase.
  const buy = (
    <Button
      tone="primary"
      icon={price === undefined ? 'icon_star' : 'icon_coin'}
      aria-label={text.say(price === undefined ? 'upgrade-complete.label' : 'upgrade-buy', {
        name,
        price: price ?? 0,
      })}
      aria-disabled={price === undefined || price > hub.profile.gold}
      once
      translate={false}
      onClick={() => hub.changeProfile((profile) => withUpgrade(profile, upgrade))}
    >
      {price?.toLocaleString(text.language) ?? text.say('upgrade-complete')}
    </Button>
  );

  return (
    <Tile sprite={upgrade.sprite} name={name} state={price === undefined ? 'won' : 'plain'} action={buy}>
      <p class="fine">{text.description('upgrades', upgrade.id)}</p>
      <div class="progress fine" aria-live="polite" translate={false}>
        <Bar {...ranks} tone="green" label={name} marks={notches} />
        {text.say('kit-fraction', ranks)}
      </div>
    </Tile>
  );
}

export function UpgradesPage({ hub }: PageProps) {
  const text = useText();
  const upgrades = hub.content.upgrades.all;

  return (
    <ProgressPage page="upgrades" summary={text.say(upgrades.length > 0 ? 'upgrades-summary' : 'page-empty')}>
      <ul class="tiles scrolls">
        {upgrades.map((upgrade) => (
          <UpgradeTile key={upgrade.id} hub={hub} upgrade={upgrade} />
        ))}
      </ul>
    </ProgressPage>
  );
}
