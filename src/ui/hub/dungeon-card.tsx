import { borrows } from '../../content/borrowing.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { bestRunIn } from '../../records/progress/profile.ts';
import { chosenHero, locksOn, openTier } from '../../records/progress/unlocks.ts';
import { Button } from '../kit/button.tsx';
import { Reading } from '../kit/reading.tsx';
import { Icon, Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { describeBest, describeLock } from './dungeon-facts.ts';
import { DungeonMonsters } from './dungeon-monsters.tsx';
import type { PageProps } from './hub.ts';
import { TierPicker, TierRule } from './tier-picker.tsx';

interface CardProps extends PageProps {
  dungeon: Dungeon;
  seed: string;
  onSeed(seed: string): void;
  tier: number;
  onTier(tier: number): void;
  onEnter(): void;
}

export function DungeonCard({ hub, dungeon, seed, onSeed, tier, onTier, onEnter }: CardProps) {
  const text = useText();
  const locks = locksOn(hub.content, hub.profile, dungeon);
  const hero = chosenHero(hub.content, hub.profile);
  const { id, endless, floors, difficulty } = dungeon;
  const facts = {
    floors: endless ? text.say('dungeon-floors.endless') : floors,
    difficulty: text.say(`dungeon-difficulty.${borrows(dungeon) ? 'rising' : 'factor'}`, { difficulty }),
    best: describeBest(text, bestRunIn(hub.profile, id)),
  };

  function submit(event: Event) {
    event.preventDefault();
    onEnter();
  }

  return (
    <section class="panel dungeon-card" aria-label={text.name('dungeons', id)}>
      <Reading key={id}>
        <h2>{text.name('dungeons', id)}</h2>
        <p class="fine muted">{text.description('dungeons', id)}</p>
        <dl class="facts">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt class="fine muted">{text.say(`dungeon-${name}`)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {openTier(hub.profile, dungeon) === 0 ? (
          <DungeonMonsters hub={hub} dungeon={dungeon} />
        ) : (
          <TierRule dungeon={dungeon} tier={tier} />
        )}
      </Reading>

      {locks.map((lock) => (
        <p key={id + lock.kind} class="lock">
          <Icon name="icon_lock" />
          {describeLock(text, lock)}
        </p>
      ))}
      <TierPicker hub={hub} dungeon={dungeon} tier={tier} onTier={onTier} />
      {locks.length === 0 && (
        <form class="set-out" onSubmit={submit}>
          <input
            class="field"
            aria-label={text.say('seed')}
            placeholder={text.say('seed.placeholder')}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={seed}
            onInput={(event) => onSeed(event.currentTarget.value)}
          />
          <Button type="submit" tone="primary">
            {hero && <Sprite name={hero.sprite} size={18} />}
            {text.say('dungeon-enter')}
          </Button>
        </form>
      )}
    </section>
  );
}
