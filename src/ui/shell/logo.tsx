import type { Content } from '../../content/content.ts';
import { useText } from '../kit/text.ts';

/** The game's name, which a pack can replace with its own. */
export function Logo({ content }: { content: Content }) {
  const text = useText();
  const title = content.packs.findLast((pack) => pack.title)?.title ?? text.say('game-title');

  return (
    <h1 class="logo" style={{ '--letters': title.length }}>
      {title}
    </h1>
  );
}
