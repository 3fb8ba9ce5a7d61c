import { useText } from '../kit/text.ts';
import { Facts, Section } from './parts.tsx';
import { timingRows } from './state-text.ts';
import type { SectionProps } from './test-controls.ts';

export function HeroSection({ controls }: SectionProps) {
  const text = useText();
  const { hero, hunt, tick } = controls.report.value;
  const hunter = hunt && (hunt.came ? text.say('hud-hunt.came') : String(hunt.dueAt - tick));

  return (
    <Section name="hero">
      <Facts
        rows={[
          ['lantern', String(hero.lantern)],
          ['keys', String(hero.keys)],
          ['hunt', hunter ?? '-'],
          ...timingRows(hero),
        ]}
      />
    </Section>
  );
}
