import './hub.css';
import './dungeons.css';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { Logo } from '../shell/logo.tsx';
import { Screen } from '../shell/screen.tsx';
import { ContinueButton } from './continue-button.tsx';
import type { PageProps } from './hub.ts';
import { Tab, useRoomForTabs } from './hub-tabs.tsx';
import { MorePage } from './more-page.tsx';
import { PAGES, type PageName } from './pages/index.ts';
import { isNewcomer, pagesThatMatter } from './way-in.ts';

const HOME: PageName = 'dungeons';
const ALWAYS: PageName[] = [HOME, 'settings'];
const ALL = Object.keys(PAGES) as PageName[];

interface HubProps extends PageProps {
  /** The pages that are no news to the player. It outlasts the hub, which adds each page that is opened. */
  known: Set<PageName>;
}

export function HubScreen({ hub, known }: HubProps) {
  const text = useText();
  const [open, setOpen] = useState<PageName | 'more'>(HOME);
  const bar = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);

  const mattering = pagesThatMatter(hub);
  const spare = useRoomForTabs(bar) - ALWAYS.length - 1 - (hub.updateOffer ? 1 : 0);
  const placed = [...ALWAYS, ...mattering.slice(0, Math.max(0, spare))];
  const tabs = ALL.filter((name) => placed.includes(name));
  const rest = ALL.filter((name) => !placed.includes(name));

  if (open !== 'more' && mattering.includes(open)) known.add(open);
  const news = mattering.filter((name) => !known.has(name));
  const Page = open === 'more' ? null : PAGES[open].Page;

  /** The button that was pressed goes, so the page takes the focus, and a screen reader names it. */
  function openFromMore(name: PageName) {
    setOpen(name);
    queueMicrotask(() => sheet.current?.focus());
  }

  return (
    <Screen class="hub" onBack={() => setOpen(HOME)}>
      <header class="hub-top">
        <Logo content={hub.content} />
        <ContinueButton hub={hub} />
        {!isNewcomer(hub) && (
          <p class="panel purse gold" translate={false}>
            <Icon name="icon_coin" />
            {text.say('hub-gold', { gold: hub.profile.gold })}
          </p>
        )}
      </header>

      {/* biome-ignore lint/a11y/useSemanticElements: a page is no form, and holds a landmark of its own. */}
      <div
        ref={sheet}
        class="hub-page"
        role="group"
        tabIndex={-1}
        aria-label={text.say(Page ? `hub-${open}` : 'more')}
      >
        {Page ? <Page hub={hub} /> : <MorePage pages={rest} news={news} onOpen={openFromMore} />}
      </div>

      <nav ref={bar} class="hub-tabs fine" aria-label={text.say('hub-pages')}>
        {tabs.map((name) => (
          <Tab
            key={name}
            icon={PAGES[name].icon}
            isOpen={name === open}
            isNew={news.includes(name)}
            onOpen={() => setOpen(name)}
          >
            {text.say(`hub-${name}`)}
          </Tab>
        ))}
        <Tab
          icon="icon_explore"
          isOpen={!tabs.some((name) => name === open)}
          isNew={rest.some((name) => news.includes(name))}
          onOpen={() => setOpen('more')}
        >
          {text.say('more')}
        </Tab>
        {hub.updateOffer}
      </nav>
    </Screen>
  );
}
