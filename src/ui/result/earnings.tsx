import type { Catalogues } from '../../content/content.ts';
import type { RunResult } from '../../records/progress/payout.ts';
import type { Lockable } from '../../records/progress/unlocks.ts';
import type { Translator } from '../../text/translator.ts';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { skillIcon } from '../run/labels.tsx';

interface Earning {
  icon: string;
  line: string;
  /** Small print. */
  note?: string;
}

interface EarningsProps {
  content: Catalogues;
  result: RunResult;
}

const MOST_IN_LARGE_PRINT = 4;

function iconOf(content: Catalogues, { kind, id }: Lockable): string {
  if (kind === 'dungeons') return 'icon_map';
  return kind === 'skills' ? skillIcon(content.skills.get(id), content) : content[kind].get(id).sprite;
}

function describeRecord({ content, result: { record } }: EarningsProps, text: Translator): string {
  if (record.daily) return text.say('earned-best-daily');
  return text.say(content.dungeons.get(record.dungeon).endless ? 'earned-depth' : 'earned-best', {
    floor: record.floor,
  });
}

function earningsOf(props: EarningsProps, text: Translator): Earning[] {
  const { content, result } = props;
  const { record, goldCarried, firstClear, newBest, achievements, opened, tierOpened, met } = result;
  const gold = { gold: record.gold, carried: goldCarried };
  const bestiary = {
    icon: 'icon_book',
    line: text.say('earned-met'),
    note: text.list(met.map((id) => text.name('monsters', id))),
  };

  return [
    {
      icon: 'icon_coin',
      line: text.say(record.gold < goldCarried ? 'earned-gold-part' : 'earned-gold', gold),
    },
    ...(firstClear ? [{ icon: 'icon_star', line: text.say('earned-first-clear') }] : []),
    ...(newBest ? [{ icon: 'icon_star', line: describeRecord(props, text) }] : []),
    ...(tierOpened ? [{ icon: 'icon_stairs', line: text.say('earned-tier', { tier: tierOpened }) }] : []),
    ...opened.map((entry) => ({
      icon: iconOf(content, entry),
      line: text.say(`earned-open.${entry.kind}`, { name: text.name(entry.kind, entry.id) }),
    })),
    ...achievements.map((id) => ({
      icon: 'icon_trophy',
      line: text.say('earned-achievement', {
        name: text.name('achievements', id),
        gold: content.achievements.get(id).gold,
      }),
      note: text.description('achievements', id),
    })),
    ...(met.length > 0 ? [bestiary] : []),
  ];
}

export function Earnings(props: EarningsProps) {
  const text = useText();
  const { unpaid } = props.result;
  if (unpaid) return <p class="muted">{text.say(`earned-${unpaid}`)}</p>;

  const earnings = earningsOf(props, text);
  const size = earnings.length > MOST_IN_LARGE_PRINT ? 'fine' : '';

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it.
    <ul class={`earnings scrolls ${size}`} tabIndex={0}>
      {earnings.map(({ icon, line, note }) => (
        <li key={line}>
          <Icon name={icon} />
          <div>
            <p>{line}</p>
            {note && <p class="fine muted">{note}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
