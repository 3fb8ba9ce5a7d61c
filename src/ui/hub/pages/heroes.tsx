import type { HeroClass } from '../../../content/schemas/heroes.ts';
import { chosenHero, locksOn } from '../../../records/progress/unlocks.ts';
import { Button } from '../../kit/button.tsx';
import { Reading } from '../../kit/reading.tsx';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';
import { HeroSheet } from '../progress/hero-sheet.tsx';
import { Locks, ProgressPage } from '../progress/parts.tsx';

function HeroCard({ hub, hero }: PageProps & { hero: HeroClass }) {
  const text = useText();
  const locks = locksOn(hub.content, hub.profile, hero);
  const chosen = hero === chosenHero(hub.content, hub.profile);
  const state = chosen ? 'won' : locks.length > 0 ? 'shut' : 'plain';

  return (
    <li class={`tile tile-${state} hero-card`}>
      <HeroSheet content={hub.content} hero={hero} />
      <Locks hub={hub} locks={locks} />
      {locks.length === 0 && (
        <Button
          icon={chosen ? 'icon_lantern' : undefined}
          aria-label={text.say('hero-choose.label', { name: text.name('heroes', hero.id) })}
          aria-pressed={chosen}
          onClick={() => hub.changeProfile((profile) => ({ ...profile, hero: hero.id }))}
        >
          {text.say(chosen ? 'hero-chosen' : 'hero-choose')}
        </Button>
      )}
    </li>
  );
}

export function HeroesPage({ hub }: PageProps) {
  return (
    <ProgressPage page="heroes" summary={useText().say('heroes-summary')}>
      <Reading>
        <ul class="tiles">
          {hub.content.heroes.all.map((hero) => (
            <HeroCard key={hero.id} hub={hub} hero={hero} />
          ))}
        </ul>
      </Reading>
    </ProgressPage>
  );
}
