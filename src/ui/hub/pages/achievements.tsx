import type { Achievement } from '../../../content/schemas/progress.ts';
import { achievementsOnOffer } from '../../../records/progress/achievements.ts';
import { lockables } from '../../../records/progress/unlocks.ts';
import { Reading } from '../../kit/reading.tsx';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';
import { Progress, ProgressPage, Tile } from '../progress/parts.tsx';

function AchievementTile({ hub, goal }: PageProps & { goal: Achievement }) {
  const text = useText();
  const earned = hub.profile.achievements.includes(goal.id);
  const rewards = [
    ...(goal.gold > 0 ? [text.say('hub-gold', { gold: goal.gold })] : []),
    ...lockables(hub.content)
      .filter(({ unlock }) => unlock.achievement === goal.id)
      .map(({ kind, id }) => text.say('achievement-opens', { name: text.name(kind, id) })),
  ];

  return (
    <Tile
      sprite={goal.sprite}
      name={text.name('achievements', goal.id)}
      aside={earned && <Icon name="icon_trophy" label={text.say('achievement-earned')} />}
      state={earned ? 'won' : 'shut'}
    >
      <p class="fine">{text.description('achievements', goal.id)}</p>
      <p class="fine muted">{rewards.join(' · ')}</p>
      {!earned && <Progress hub={hub} goal={goal} />}
    </Tile>
  );
}

export function AchievementsPage({ hub }: PageProps) {
  const text = useText();
  const goals = achievementsOnOffer(hub.content, hub.profile);
  const earned = goals.filter(({ id }) => hub.profile.achievements.includes(id)).length;

  return (
    <ProgressPage
      page="achievements"
      summary={text.say('achievements-summary', { earned, all: goals.length })}
    >
      <Reading>
        <ul class="tiles">
          {goals.map((goal) => (
            <AchievementTile key={goal.id} hub={hub} goal={goal} />
          ))}
        </ul>
      </Reading>
    </ProgressPage>
  );
}
