import { useEffect, useState } from 'preact/hooks';
import { borrows } from '../../../content/borrowing.ts';
import type { Content } from '../../../content/content.ts';
import { spriteOf } from '../../../content/schemas/monsters.ts';
import { dailyChoice } from '../../../records/player-run.ts';
import { dayOf } from '../../../records/progress/daily.ts';
import { bestDailyOn } from '../../../records/progress/profile.ts';
import { Button } from '../../kit/button.tsx';
import { Reading } from '../../kit/reading.tsx';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { describeBest, monstersOf } from '../dungeon-facts.ts';
import type { PageProps } from '../hub.ts';
import { HeroSheet } from '../progress/hero-sheet.tsx';
import { Figures, ProgressPage } from '../progress/parts.tsx';

const CLOCK_CHECK_MS = 10_000;
const MOST_DWELLERS = 7;

function today(): string {
  return dayOf(Date.now());
}

/** It follows midnight on a page that is left open. */
function useToday(): string {
  const [day, setDay] = useState(today);

  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

function Challenge({ hub, site, day }: PageProps & { site: Content; day: string }) {
  const text = useText();
  const choice = dailyChoice(site, day);
  const dungeon = site.dungeons.get(choice.dungeon);
  const inProgress = hub.run && 'tracked' in hub.run && hub.run.daily === day;
  const figures = {
    'dungeon-floors': dungeon.endless ? text.say('dungeon-floors.endless') : dungeon.floors,
    'dungeon-difficulty': text.say(`dungeon-difficulty.${borrows(dungeon) ? 'rising' : 'factor'}`, {
      difficulty: dungeon.difficulty,
    }),
    'daily-best': describeBest(text, bestDailyOn(hub.profile, day)),
  };

  return (
    <>
      <Reading>
        <ul class="tiles">
          <li class="tile hero-card">
            <h3>{text.name('dungeons', dungeon.id)}</h3>
            <p class="fine">{text.description('dungeons', dungeon.id)}</p>
            <div class="daily-dwellers">
              {monstersOf(site, dungeon)
                .slice(0, MOST_DWELLERS)
                .map((monster) => (
                  <Sprite
                    key={monster.id}
                    name={spriteOf(monster)}
                    size={48}
                    label={text.name('monsters', monster.id)}
                  />
                ))}
            </div>
            <Figures figures={figures} />
          </li>
          <li class="tile hero-card">
            <HeroSheet content={site} hero={site.heroes.get(choice.hero)} />
          </li>
        </ul>
        <p class="fine muted">{text.say('daily-rules')}</p>
      </Reading>
      <Button
        tone="primary"
        icon="icon_calendar"
        onClick={() => (inProgress ? hub.resume() : hub.begin(choice))}
      >
        {text.say(inProgress ? 'daily-resume' : 'daily-begin')}
      </Button>
    </>
  );
}

export function DailyPage({ hub }: PageProps) {
  const text = useText();
  const day = useToday();
  const date = new Date(day).toLocaleDateString(text.language, { dateStyle: 'long', timeZone: 'UTC' });
  const { site } = hub;

  useEffect(() => hub.visitSite(), []);

  return (
    <ProgressPage page="daily" summary={text.say('daily-summary', { date })}>
      {typeof site === 'string' ? (
        <p class="ledger-empty muted">{text.say(`daily-${site}`)}</p>
      ) : (
        <Challenge hub={hub} site={site} day={day} />
      )}
    </ProgressPage>
  );
}
