import { secondsIn } from '../../core/ticks.ts';
import { itemsIn } from '../../game/queries/builds.ts';
import { flashCharge, isLowOnHealth } from '../../pilot/ground.ts';
import { directionWord, type NarrationContext } from './places.ts';

export function healthSentence({ seen: { hero }, text }: NarrationContext): string {
  const figures = { health: Math.ceil(hero.health), most: Math.ceil(hero.maxHealth) };
  return text.say(isLowOnHealth(hero) ? 'spoken-health-low' : 'spoken-health', figures);
}

export function facingSentence({ seen, text }: NarrationContext): string {
  return text.say('spoken-facing', { direction: directionWord(seen.hero.facing, text) });
}

/** The hunter is spoken of unasked only when it is this near. */
const HUNT_WARNING_SECONDS = 20;

/** What is said whenever it comes to be true: that the hero is in light or in darkness, and what is ready or near. */
export function standingSentences({ seen, text }: NarrationContext): string[] {
  const { hero, hunt, tick } = seen;
  const isHuntNear = hunt && !hunt.came && secondsIn(hunt.dueAt - tick) <= HUNT_WARNING_SECONDS;

  return [
    ...(hero.shuttered ? [text.say(hero.lit ? 'spoken-lit' : 'spoken-dark')] : []),
    ...(flashCharge(seen) === 1 ? [text.say('spoken-flash-ready')] : []),
    ...(isHuntNear ? [text.say('spoken-hunt-near')] : []),
  ];
}

/** What the HUD shows of the hero, health apart. */
export function heroSentences(context: NarrationContext): string[] {
  const { seen, text } = context;
  const { hero, hunt } = seen;
  const secondsUntil = (tick: number) => Math.ceil(secondsIn(tick - seen.tick));
  const waitFor = (what: string, tick = 0) =>
    tick > seen.tick ? [text.say(`spoken-${what}-wait`, { seconds: secondsUntil(tick) })] : [];

  return [
    ...(hero.shield > 0 ? [text.say('spoken-shield', { shield: Math.ceil(hero.shield) })] : []),
    ...hero.statuses.map(({ name, endsAt }) =>
      text.say('spoken-status', { status: text.name('statuses', name), seconds: secondsUntil(endsAt) }),
    ),
    facingSentence(context),
    text.say(hero.shuttered ? 'spoken-lantern-shut' : 'spoken-lantern-open'),
    ...standingSentences(context),
    ...waitFor('flash', hero.flash?.readyAt),
    ...waitFor('shove', hero.shoveReadyAt),
    ...waitFor('vault', hero.vaultReadyAt),
    ...(hunt?.came && !hunt.slain ? [text.say('log-hunter')] : waitFor('hunt', hunt?.dueAt)),
    ...(hero.keys > 0 ? [text.say('spoken-keys', { keys: hero.keys })] : []),
    ...hero.skills.map(({ skill, pp }, slot) =>
      text.say('spoken-skill', { slot: slot + 1, skill: text.name('skills', skill.id), pp }),
    ),
    ...text.families(hero.relics).map((figures) => text.say('spoken-family', figures)),
    ...hero.resting
      .filter(({ until }) => until > seen.tick)
      .map(({ relic, until }) =>
        text.say('spoken-relic-wait', { relic: text.name('relics', relic), seconds: secondsUntil(until) }),
      ),
    ...(hero.bagSize === null
      ? []
      : [text.say('spoken-bag', { count: itemsIn(hero.bag), size: hero.bagSize })]),
    text.say('spoken-wealth', { level: hero.level, gold: hero.gold }),
  ];
}
