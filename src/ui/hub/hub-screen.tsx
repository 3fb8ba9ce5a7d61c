import './hub.css';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { Logo } from '../shell/logo.tsx';
import { Screen } from '../shell/screen.tsx';
import { ContinueButton } from './continue-button.tsx';
import type { PageProps } from './hub.ts';
import { PAGES, type PageName } from './pages/index.ts';

const HOME: PageName = 'dungeons';

export function HubScreen({ hub }: PageProps) {
  const text = useText();
  const [open, setOpen] = useState<PageName>(HOME);
  const { Page } = PAGES[open];

  return (
    <Screen class="hub" onBack={() => setOpen(HOME)}>
      <header class="hub-top">
        <Logo content={hub.content} />
        <ContinueButton hub={hub} />
        <p class="panel purse gold">
          <Icon name="icon_coin" />
          {text.say('hub-gold', { gold: hub.profile.gold })}
        </p>
      </header>

      <div class="hub-page">
        <Page hub={hub} />
      </div>

      <nav class="hub-tabs fine" aria-label={text.say('hub-pages')}>
        {(Object.keys(PAGES) as PageName[]).map((name) => (
          <Button
            key={name}
            icon={PAGES[name].icon}
            aria-pressed={name === open}
            onClick={() => setOpen(name)}
          >
            {text.say(`hub-${name}`)}
          </Button>
        ))}
        <a class="button" href="./workshop.html">
          <Icon name="item_pick" />
          {text.say('hub-workshop')}
        </a>
        {hub.updateOffer}
      </nav>
    </Screen>
  );
}
