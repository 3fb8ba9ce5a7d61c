import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { NewMark } from './hub-tabs.tsx';
import { PAGES, type PageName } from './pages/index.ts';

interface MoreProps {
  pages: readonly PageName[];
  news: readonly PageName[];
  onOpen(page: PageName): void;
}

/** The pages that are not in the bar, and the workshop. */
export function MorePage({ pages, news, onOpen }: MoreProps) {
  const text = useText();
  const words = (name: string) => (
    <span class="dungeon-name">
      <span>{text.say(`hub-${name}`)}</span>
      <span class="fine muted">{text.say(`more.${name}`)}</span>
    </span>
  );

  return (
    <section class="panel hub-sheet more" aria-label={text.say('more')}>
      {pages.map((name) => (
        <Button key={name} icon={PAGES[name].icon} onClick={() => onOpen(name)}>
          {words(name)}
          {news.includes(name) && <NewMark />}
        </Button>
      ))}
      <a class="button" href="./workshop.html">
        <Icon name="item_pick" />
        {words('workshop')}
      </a>
    </section>
  );
}
