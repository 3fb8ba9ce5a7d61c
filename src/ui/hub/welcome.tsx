import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { openDungeons } from '../../records/progress/unlocks.ts';
import { Button } from '../kit/button.tsx';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { emblemsOf } from './dungeon-facts.ts';
import type { PageProps } from './hub.ts';
import { randomSeed } from './random-seed.ts';
import { flagshipOf } from './way-in.ts';

/** In place of the list of dungeons, until the first run. */
export function Welcome({ hub, onSeeAll }: PageProps & { onSeeAll(): void }) {
  const text = useText();
  const open = openDungeons(hub.content, hub.profile);
  const emblems = emblemsOf(hub.content, open);
  const flagship = flagshipOf(hub.content, hub.profile);
  const [first] = open;

  const way = (dungeon: Dungeon, which: 'first' | 'flagship') => (
    <Button
      tone={which === 'first' ? 'primary' : 'plain'}
      once
      class={`welcome-${which}`}
      data-first={which === 'first' || undefined}
      onClick={() => hub.begin({ dungeon: dungeon.id, seed: randomSeed() })}
    >
      <Sprite name={emblems.get(dungeon.id) ?? 'icon_lantern'} />
      <span class="dungeon-name">
        <span>{text.name('dungeons', dungeon.id)}</span>
        <span class="fine">{text.say(`welcome.${which}`, { floors: dungeon.floors })}</span>
      </span>
    </Button>
  );

  return (
    <section class="panel welcome" aria-label={text.say('welcome')}>
      <h2>{text.say('welcome')}</h2>
      {first && way(first, 'first')}
      {flagship && flagship !== first && way(flagship, 'flagship')}
      <button type="button" class="welcome-all fine muted" onClick={onSeeAll}>
        {text.say('welcome.all')}
      </button>
    </section>
  );
}
