import type { GameEvent, Who } from '../../game/events.ts';
import { lineOf } from '../event-lines.ts';
import type { Scene } from './places.ts';

function isHero(who: Who | null): boolean {
  return who?.id === 0;
}

/** The rest of the description says these better, with where they are. */
function isSaidElsewhere(event: GameEvent, { seen }: Scene): boolean {
  if (event.type === 'enemySighted') return !event.boss && seen.enemies.some(({ id }) => id === event.who.id);
  if (event.type === 'skillMarked') return seen.marks.some(({ actor }) => actor === event.who.id);
  if (event.type === 'enemyHeard') return seen.ripples.length > 0;
  return event.type === 'mazeGenerated' || event.type === 'trapFound';
}

/** What the picture and the sounds show, and the log therefore leaves out. */
function unloggedSentence(event: GameEvent, hitSomething: boolean, { text }: Scene): string | null {
  if (event.type === 'refused') return event.why === 'wall' ? text.say('spoken-wall') : null;
  if (!('who' in event) || !isHero(event.who)) return null;

  if (event.type === 'moved' && event.kind !== 'step') return text.say(`spoken-moved-${event.kind}`);
  if (event.type === 'struck' && !hitSomething) return text.say('spoken-struck-air');
  if (event.type !== 'skillLanded' || hitSomething) return null;
  return text.say('spoken-skill-used', { skill: text.name('skills', event.skill) });
}

/** The events of a turn, in order. */
export function happeningSentences(events: readonly GameEvent[], scene: Scene): string[] {
  const hitSomething = events.some(
    (event) => (event.type === 'damaged' || event.type === 'unharmed') && isHero(event.by),
  );

  return events
    .filter((event) => !isSaidElsewhere(event, scene))
    .flatMap(
      (event) => unloggedSentence(event, hitSomething, scene) ?? lineOf(event, scene.text)?.text ?? [],
    );
}

export function stepsWalked(events: readonly GameEvent[]): number {
  return events.filter((event) => event.type === 'moved' && event.kind === 'step' && isHero(event.who))
    .length;
}
