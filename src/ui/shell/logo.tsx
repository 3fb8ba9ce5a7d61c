import type { Content } from '../../content/content.ts';
import { useText } from '../kit/text.ts';

/** A Hangul syllable is as wide as two Latin letters. */
function lettersWide(title: string): number {
  return title.length + (title.match(/\p{Script=Hangul}/gu)?.length ?? 0);
}

/** The game's name, which a pack can replace with its own. */
export function Logo({ content }: { content: Content }) {
  const text = useText();
  const title = content.packs.findLast((pack) => pack.title)?.title ?? text.say('game-title');

  return (
    <h1 class="logo" style={{ '--letters': lettersWide(title) }}>
      {title}
    </h1>
  );
}
