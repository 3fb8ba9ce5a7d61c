import type { SeenHero } from '../../../game/perception.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';
import { ItemEntry, RelicEntry } from '../entries.tsx';

interface BagProps {
  hero: SeenHero;
  onUse(item: string): void;
  onClose(): void;
}

export function Bag({ hero, onUse, onClose }: BagProps) {
  const text = useText();

  return (
    <Dialog title={text.say('action-bag')} onClose={onClose}>
      <p class="muted">{text.say(hero.bag.length > 0 ? 'bag-hint' : 'bag-empty')}</p>
      {hero.bag.map(({ item, count }) => (
        <Button key={item.id} class="option" onClick={() => onUse(item.id)}>
          <ItemEntry id={item.id} count={count} />
        </Button>
      ))}
      {hero.relics.length > 0 && <h3>{text.say('bag-relics')}</h3>}
      {hero.relics.map((id) => (
        <RelicEntry key={id} id={id} />
      ))}
    </Dialog>
  );
}
