import { secondsIn } from '../../core/ticks.ts';
import { isLowOnHealth } from '../../pilot/ground.ts';
import { directionWord, type NarrationContext } from './places.ts';

export function healthSentence({ seen: { hero }, text }: NarrationContext): string {
  const figures = { health: Math.ceil(hero.health), most: Math.ceil(hero.maxHealth) };
  return text.say(isLowOnHealth(hero) ? 'spoken-health-low' : 'spoken-health', figures);
}

export function facingSentence({ seen, text }: NarrationContext): string {
  return text.say('spoken-facing', { direction: directionWord(seen.hero.facing, text) });
}

/** What the HUD shows of the hero, health apart. */
export function heroSentences(context: NarrationContext): string[] {
  const { seen, text } = context;
  const { hero } = seen;
  const secondsUntil = (tick: number) => Math.ceil(secondsIn(tick - seen.tick));
  const vaultSeconds = secondsUntil(hero.vaultReadyAt);

  return [
    ...(hero.shield > 0 ? [text.say('spoken-shield', { shield: Math.ceil(hero.shield) })] : []),
    ...hero.statuses.map(({ name, endsAt }) =>
      text.say('spoken-status', { status: text.name('statuses', name), seconds: secondsUntil(endsAt) }),
    ),
    facingSentence(context),
    text.say(hero.shuttered ? 'spoken-lantern-shut' : 'spoken-lantern-open'),
    ...(vaultSeconds > 0 ? [text.say('spoken-vault-wait', { seconds: vaultSeconds })] : []),
    ...hero.skills.map(({ skill, pp }, slot) =>
      text.say('spoken-skill', { slot: slot + 1, skill: text.name('skills', skill.id), pp }),
    ),
    text.say('spoken-wealth', { level: hero.level, gold: hero.gold }),
  ];
}
