import { secondsIn } from '../../core/ticks.ts';
import { useText } from '../kit/text.ts';
import { OVERLAY_COLOURS } from './overlays.ts';
import { Facts, Section } from './parts.tsx';
import type { SectionProps } from './test-controls.ts';

export function DirectorSection({ controls }: SectionProps) {
  const text = useText();
  const { used, limits, points } = controls.report.value;
  const share = (value: number, most: number) => text.say('kit-fraction', { value, most });
  const seconds = secondsIn(used.cooldownTicks).toFixed(1);

  const budget = [
    [text.say('test-budget-awake'), share(used.awake, limits.awake)],
    [text.say('test-budget-nearby', { steps: limits.nearbySteps }), share(used.nearby, limits.nearby)],
    [text.say('test-budget-spawned'), share(used.spawned, limits.total)],
    [text.say('test-budget-bodies'), share(used.bodies, limits.bodies)],
    [text.say('test-budget-cooldown'), text.say('test-seconds', { seconds })],
  ] as const;

  return (
    <Section name="director">
      <Facts rows={budget} />
      <ol class="test-facts test-points" aria-label={text.say('test-overlay-spawns')}>
        {points.map(({ x, y, steps, waiting }, index) => (
          <li key={`${x},${y}`} class={waiting === 'tooFar' ? 'muted' : ''}>
            <span style={{ color: OVERLAY_COLOURS.spawns }}>{index + 1}</span>
            <span class="test-grows">{text.say(`test-waiting-${waiting ?? 'ready'}`)}</span>
            {Number.isFinite(steps) && <span class="muted">{text.say('test-steps', { steps })}</span>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
