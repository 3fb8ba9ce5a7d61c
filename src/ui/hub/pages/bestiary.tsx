import { useState } from 'preact/hooks';
import { dungeonsInOrder } from '../../../content/borrowing.ts';
import { spriteOf } from '../../../content/schemas/monsters.ts';
import { withMeetings } from '../../../records/progress/bestiary.ts';
import { monstersIn } from '../../../records/progress/habitats.ts';
import { whyUnpaid } from '../../../records/progress/payout.ts';
import { Button } from '../../kit/button.tsx';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { Hub, PageProps } from '../hub.ts';
import { MonsterSheet } from '../progress/monster-sheet.tsx';
import { ProgressPage } from '../progress/parts.tsx';

/** The run in progress shows at once, though the profile gets it only when it ends. */
function bestiaryOf({ profile, run }: Hub) {
  const counts = run && 'tracked' in run && !whyUnpaid(run);
  return counts ? withMeetings(profile.bestiary, run.tracked.metrics) : profile.bestiary;
}

export function BestiaryPage({ hub }: PageProps) {
  const text = useText();
  const { content } = hub;
  const kills = bestiaryOf(hub);
  const ids = new Set([...monstersIn(content, dungeonsInOrder(content)), ...Object.keys(kills)]);
  const monsters = [...ids].flatMap((id) => content.monsters.find(id) ?? []);
  const met = monsters.filter(({ id }) => kills[id] !== undefined);
  const [chosen, choose] = useState(met[0] ?? monsters[0]);

  return (
    <ProgressPage
      page="bestiary"
      summary={text.say('bestiary-summary', { met: met.length, all: monsters.length })}
    >
      <div class="bestiary">
        <div class="monster-grid scrolls">
          {monsters.map((monster) => (
            <Button
              key={monster.id}
              class={met.includes(monster) ? '' : 'silhouette'}
              aria-label={
                met.includes(monster) ? text.name('monsters', monster.id) : text.say('bestiary-unmet')
              }
              aria-pressed={monster === chosen}
              onFocus={() => choose(monster)}
              onClick={() => choose(monster)}
            >
              <Sprite name={spriteOf(monster)} size={30} />
            </Button>
          ))}
        </div>
        {chosen && <MonsterSheet key={chosen.id} hub={hub} monster={chosen} kills={kills[chosen.id]} />}
      </div>
    </ProgressPage>
  );
}
