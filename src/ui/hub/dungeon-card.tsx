import { useMemo } from 'preact/hooks';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { type Monster, spriteOf } from '../../content/schemas/monsters.ts';
import { bestRunIn } from '../../records/profile.ts';
import { locksOn } from '../../records/unlocks.ts';
import { Button } from '../kit/button.tsx';
import { Icon, Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { describeBest, describeLock, dwellersOf } from './dungeon-facts.ts';
import type { PageProps } from './hub.ts';

/** Two rows of the card. */
const MOST_DWELLERS = 8;

function Dweller({ hub, monster }: PageProps & { monster: Monster }) {
  const text = useText();

  return (
    <li>
      <Sprite name={spriteOf(monster)} />
      <span>{text.name('monsters', monster.id)}</span>
      {monster.types.map((type) => (
        <span key={type} style={{ color: hub.content.types.get(type).colour }}>
          {text.name('types', type)}
        </span>
      ))}
    </li>
  );
}

function Dwellers({ hub, dungeon }: PageProps & { dungeon: Dungeon }) {
  const text = useText();
  const all = useMemo(() => dwellersOf(hub.content, dungeon), [hub.content, dungeon]);
  const shown = all.length > MOST_DWELLERS ? all.slice(0, MOST_DWELLERS - 1) : all;

  return (
    <ul class="dwellers fine" aria-label={text.say('dungeon-enemies')}>
      {shown.map((monster) => (
        <Dweller key={monster.id} hub={hub} monster={monster} />
      ))}
      {shown !== all && (
        <li class="muted more">{text.say('dungeon-more', { count: all.length - shown.length })}</li>
      )}
    </ul>
  );
}

interface CardProps extends PageProps {
  dungeon: Dungeon;
  seed: string;
  onSeed(seed: string): void;
  onEnter(): void;
}

export function DungeonCard({ hub, dungeon, seed, onSeed, onEnter }: CardProps) {
  const text = useText();
  const locks = locksOn(hub.content, hub.profile, dungeon);
  const { id, endless, floors, difficulty } = dungeon;
  const facts = {
    floors: endless ? text.say('dungeon-floors.endless') : floors,
    difficulty: text.say(`dungeon-difficulty.${endless ? 'rising' : 'factor'}`, { difficulty }),
    best: describeBest(text, bestRunIn(hub.profile, id)),
  };

  function submit(event: Event) {
    event.preventDefault();
    onEnter();
  }

  return (
    <section class="panel dungeon-card" aria-label={text.name('dungeons', id)}>
      <div class="scrolls stack">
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
        <Dwellers hub={hub} dungeon={dungeon} />
      </div>

      {locks.map((lock) => (
        <p key={lock.kind} class="lock">
          <Icon name="icon_lock" />
          {describeLock(text, lock)}
        </p>
      ))}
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
            {text.say('dungeon-enter')}
          </Button>
        </form>
      )}
    </section>
  );
}
