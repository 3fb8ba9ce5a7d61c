import type { SeenHero } from '../../../game/perception.ts';
import { familiesBegun, itemsIn } from '../../../game/queries/builds.ts';
import { describeBonus } from '../../../text/descriptions.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Reading } from '../../kit/reading.tsx';
import { useText } from '../../kit/text.ts';
import { ItemEntry, RelicEntry } from '../entries.tsx';
import { useRun } from '../run-context.ts';

interface BagProps {
  hero: SeenHero;
  /** Nothing can be used while a question is open. */
  isReadOnly: boolean;
  onUse(item: string): void;
  onThrow(item: string): void;
  onClose(): void;
}

/** The hero's lantern, then each family with its bonus, then whatever belongs to none. */
function Relics({ hero: { id, relics } }: { hero: SeenHero }) {
  const text = useText();
  const { content } = useRun();
  const { lantern } = content.heroes.get(id);
  const entriesOf = (family?: string) =>
    relics
      .filter((relic) => content.relics.get(relic).family === family)
      .map((relic) => <RelicEntry key={relic} id={relic} held={relics} />);
  if (!lantern && relics.length === 0) return null;

  return (
    <Reading class="bag-relics">
      <h3>{text.say('bag-relics')}</h3>
      {lantern && <RelicEntry id={lantern} held={relics} tag={text.say('bag-lantern')} />}
      {familiesBegun(content, relics).map(({ family, count }) => (
        <div key={family.id} class="stack">
          {entriesOf(family.id)}
          {family.bonus && count >= family.bonusAt ? (
            <RelicEntry
              id={family.bonus}
              held={relics}
              tag={text.say('family-bonus', { family: text.name('families', family.id) })}
            />
          ) : (
            <p class="fine muted">{describeBonus(family, text)}</p>
          )}
        </div>
      ))}
      {entriesOf(undefined)}
    </Reading>
  );
}

export function Bag({ hero, isReadOnly, onUse, onThrow, onClose }: BagProps) {
  const text = useText();
  const load = text.say('bag-load', { count: itemsIn(hero.bag), size: hero.bagSize ?? 0 });
  const hint = isReadOnly ? '' : text.say('bag-hint');

  return (
    <Dialog title={text.say('action-bag')} onClose={onClose}>
      <p class="muted">{hero.bag.length > 0 ? `${load} ${hint}` : text.say('bag-empty')}</p>
      {hero.bag.map(({ item, count }) =>
        isReadOnly ? (
          <ItemEntry key={item.id} id={item.id} count={count} />
        ) : (
          <div key={item.id} class="bag-row">
            <Button class="option" onClick={() => onUse(item.id)}>
              <ItemEntry id={item.id} count={count} />
            </Button>
            <Button
              aria-label={text.say('bag-throw', { item: text.name('items', item.id) })}
              onClick={() => onThrow(item.id)}
            >
              {text.say('action-throw')}
            </Button>
          </div>
        ),
      )}
      <Relics hero={hero} />
    </Dialog>
  );
}
