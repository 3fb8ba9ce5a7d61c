import { expect, it } from 'vitest';
import { shipped } from '../../../../test/support/content.ts';
import { speaking } from '../../../../test/support/languages.ts';
import { describeSkill } from '../../descriptions.ts';
import { lineOf } from '../../event-lines.ts';

const korean = speaking('ko', shipped);

const hero = { id: 0, monster: null, seen: true, x: 1, y: 1 };
const enemy = (monster) => ({ ...hero, id: 1, monster });
const hit = { type: 'damaged', amount: 7, absorbed: 0, typeFactor: 1, ambush: false };

it.each([
  [{ type: 'enemySighted', who: enemy('goblin_scout') }, '고블린 정찰병을 발견했다.'],
  [{ type: 'enemySighted', who: enemy('skeleton_archer') }, '해골 궁수를 발견했다.'],
  [{ type: 'shielded', who: hero, amount: 20 }, '보호막 20을 얻었다.'],
  [{ type: 'shielded', who: enemy('wisp'), amount: 12 }, '도깨비불이 보호막 12를 얻었다.'],
  [
    { ...hit, who: enemy('wisp'), by: hero, cause: { kind: 'skill', id: 'thunder_shock' } },
    '전기 충격으로 도깨비불에게 7의 피해를 주었다.',
  ],
  [
    { ...hit, who: enemy('wisp'), by: hero, cause: { kind: 'skill', id: 'hush_blade' } },
    '침묵의 칼날로 도깨비불에게 7의 피해를 주었다.',
  ],
])('words the log with the right particles: %#', (event, words) => {
  expect(lineOf(event, korean).text).toBe(words);
});

it('describes a skill', () => {
  expect(describeSkill(shipped.skills.get('spark'), korean)).toEqual([
    '바로 앞 칸에 닿는다.',
    '마비시킨다. (확률 30%)',
  ]);
});
