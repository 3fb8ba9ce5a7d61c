import { useState } from 'preact/hooks';
import { dungeonsInOrder } from '../../../content/borrowing.ts';
import type { Dungeon } from '../../../content/schemas/dungeons.ts';
import { isOpen, openDungeons, openTier } from '../../../records/progress/unlocks.ts';
import { Button } from '../../kit/button.tsx';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { DungeonCard } from '../dungeon-card.tsx';
import { emblemsOf } from '../dungeon-facts.ts';
import type { Hub, PageProps } from '../hub.ts';
import { randomSeed } from '../random-seed.ts';

/** The one that beat the player last time, or else the first that is open and not yet cleared. */
function suggestedDungeon({ content, profile }: Hub): Dungeon | undefined {
  const open = openDungeons(content, profile);
  const unbeaten = open.filter(({ id }) => !profile.cleared.includes(id));

  return unbeaten.find(({ id }) => id === profile.history[0]?.dungeon) ?? unbeaten[0] ?? open[0];
}

function Standing({ hub, dungeon }: PageProps & { dungeon: Dungeon }) {
  const text = useText();

  if (!isOpen(hub.content, hub.profile, dungeon)) {
    return <Icon name="icon_lock" label={text.say('dungeon-locked')} />;
  }
  if (!hub.profile.cleared.includes(dungeon.id)) return null;
  return <Icon name="icon_star" label={text.say('dungeon-cleared')} />;
}

export function DungeonsPage({ hub }: PageProps) {
  const text = useText();
  const dungeons = dungeonsInOrder(hub.content);
  const emblems = emblemsOf(hub.content, dungeons);
  const [chosen, choose] = useState(suggestedDungeon(hub) ?? dungeons[0]);
  const [seed, setSeed] = useState('');
  const [tiers, setTiers] = useState<Record<string, number>>({});
  const tierOf = (dungeon: Dungeon) => tiers[dungeon.id] ?? openTier(hub.profile, dungeon);

  function enter(dungeon: Dungeon) {
    if (!isOpen(hub.content, hub.profile, dungeon)) return;
    hub.begin({ dungeon: dungeon.id, seed: seed.trim() || randomSeed(), tier: tierOf(dungeon) });
  }

  /** A click or a tap shows a dungeon. A key has shown it already by moving there, so it goes in. */
  function press(event: MouseEvent, dungeon: Dungeon) {
    if (event.detail === 0) enter(dungeon);
    else choose(dungeon);
  }

  if (!chosen) return <p class="panel hub-sheet">{text.say('dungeon-none')}</p>;

  return (
    <div class="dungeons">
      <ul class="dungeon-list scrolls" aria-label={text.say('hub-dungeons')}>
        {dungeons.map((dungeon) => (
          <li key={dungeon.id} class={isOpen(hub.content, hub.profile, dungeon) ? '' : 'locked'}>
            <Button
              aria-pressed={dungeon === chosen}
              data-first={dungeon === chosen || undefined}
              tabIndex={dungeon === chosen ? 0 : -1}
              onFocus={() => choose(dungeon)}
              onClick={(event) => press(event, dungeon)}
            >
              <Sprite name={emblems.get(dungeon.id) ?? 'icon_lantern'} size={20} />
              <span class="dungeon-name">{text.name('dungeons', dungeon.id)}</span>
              <Standing hub={hub} dungeon={dungeon} />
            </Button>
          </li>
        ))}
      </ul>
      <DungeonCard
        hub={hub}
        dungeon={chosen}
        seed={seed}
        onSeed={setSeed}
        tier={tierOf(chosen)}
        onTier={(tier) => setTiers({ ...tiers, [chosen.id]: tier })}
        onEnter={() => enter(chosen)}
      />
    </div>
  );
}
