import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dungeonsInOrder } from '../../../content/borrowing.ts';
import type { Dungeon } from '../../../content/schemas/dungeons.ts';
import { isOpen, openTier } from '../../../records/progress/unlocks.ts';
import { Button } from '../../kit/button.tsx';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { DungeonCard } from '../dungeon-card.tsx';
import { emblemsOf } from '../dungeon-facts.ts';
import type { PageProps } from '../hub.ts';
import { randomSeed } from '../random-seed.ts';
import { flagshipOf, isNewcomer, suggestedDungeon } from '../way-in.ts';
import { Welcome } from '../welcome.tsx';

function Standing({ hub, dungeon }: PageProps & { dungeon: Dungeon }) {
  const text = useText();

  if (!isOpen(hub.content, hub.profile, dungeon)) {
    return <Icon name="icon_lock" label={text.say('dungeon-locked')} />;
  }
  if (!hub.profile.cleared.includes(dungeon.id)) return null;
  return <Icon name="icon_star" label={text.say('dungeon-cleared')} />;
}

function Dungeons({ hub, takesFocus }: PageProps & { takesFocus: boolean }) {
  const text = useText();
  const flagship = flagshipOf(hub.content, hub.profile);
  const inOrder = dungeonsInOrder(hub.content);
  const dungeons = inOrder.toSorted((a, b) => Number(b === flagship) - Number(a === flagship));
  const emblems = emblemsOf(hub.content, inOrder);
  const list = useRef<HTMLUListElement>(null);
  const [chosen, choose] = useState(suggestedDungeon(hub) ?? dungeons[0]);
  const [seed, setSeed] = useState('');
  const [tiers, setTiers] = useState<Record<string, number>>({});
  const tierOf = (dungeon: Dungeon) => tiers[dungeon.id] ?? openTier(hub.profile, dungeon);

  useLayoutEffect(() => {
    if (takesFocus) list.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, []);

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
      <ul ref={list} class="dungeon-list scrolls" aria-label={text.say('hub-dungeons')}>
        {dungeons.map((dungeon) => (
          <li key={dungeon.id} class={isOpen(hub.content, hub.profile, dungeon) ? '' : 'locked'}>
            <Button
              class={dungeon === flagship ? 'flagship' : ''}
              aria-pressed={dungeon === chosen}
              data-first={dungeon === chosen || undefined}
              tabIndex={dungeon === chosen ? 0 : -1}
              onFocus={() => choose(dungeon)}
              onClick={(event) => press(event, dungeon)}
            >
              <Sprite name={emblems.get(dungeon.id) ?? 'icon_lantern'} size={20} />
              <span class="dungeon-name">
                <span>{text.name('dungeons', dungeon.id)}</span>
                {dungeon === flagship && <span class="fine">{text.say('dungeon-flagship')}</span>}
              </span>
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

export function DungeonsPage({ hub }: PageProps) {
  const [wantsAll, setWantsAll] = useState(false);

  if (isNewcomer(hub) && !wantsAll) return <Welcome hub={hub} onSeeAll={() => setWantsAll(true)} />;
  return <Dungeons hub={hub} takesFocus={wantsAll} />;
}
