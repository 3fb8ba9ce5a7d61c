import { Button } from '../../ui/kit/button.tsx';
import { Sprite } from '../../ui/kit/sprite.tsx';
import { useText } from '../../ui/kit/text.ts';
import { type Tab, useWorkshop } from '../workshop.ts';
import type { Naming } from './naming-dialog.tsx';

/** The way from nothing to a published game, shown while no entry is open. */
export function Welcome({ onName }: { onName(naming: Naming): void }) {
  const workshop = useWorkshop();
  const text = useText();
  const goTo = (tab: Tab) => () => {
    workshop.tab.value = tab;
  };

  const steps = [
    { name: 'monster', icon: 'icon_skull', act: () => onName({ act: 'new', kind: 'monsters' }) },
    { name: 'dungeon', icon: 'icon_stairs', act: () => onName({ act: 'new', kind: 'dungeons' }) },
    { name: 'balance', icon: 'icon_explore', act: goTo('balance') },
    { name: 'publish', icon: 'icon_pack', act: goTo('publish') },
  ];

  return (
    <section class="panel sheet grows">
      <div class="welcome stack">
        <h2>{text.say('workshop-welcome')}</h2>
        <p>{text.say('workshop-welcome.about')}</p>
        <ol>
          {steps.map(({ name, icon, act }) => (
            <li key={name}>
              <Sprite name={icon} size={36} />
              <p class="grows">{text.say(`workshop-step-${name}.about`)}</p>
              <Button onClick={act}>{text.say(`workshop-step-${name}`)}</Button>
            </li>
          ))}
        </ol>
        <p class="muted">{text.say('workshop-welcome.dropping')}</p>
      </div>
    </section>
  );
}
