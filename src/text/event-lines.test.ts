/** @module-tag slow */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { playUntil } from '../../test/support/player-runs.ts';
import { english } from '../../test/support/wording.ts';
import { beginPlayerRun } from '../records/player-run.ts';
import { newProfile } from '../records/progress/profile.ts';
import { describeEffect, describeSkill } from './descriptions.ts';
import { lineOf } from './event-lines.ts';

const hero = { id: 0, monster: null, seen: true, x: 1, y: 1 };
const zubat = { id: 1, monster: 'zubat', seen: true, x: 2, y: 1 };
const hit = { type: 'damaged', amount: 7, absorbed: 0, typeFactor: 1, ambush: false };

/** A missing message shows as its id, and a missing variable in braces. */
const UNFINISHED = /[{}]|\b(log|effect|range|stat)-\w/;

describe('the log', () => {
  it.each([
    [{ who: zubat, by: hero, cause: { kind: 'strike' }, ambush: true }, 'Ambush! You strike Zubat for 7.'],
    [
      { who: zubat, by: hero, cause: { kind: 'skill', id: 'spark' }, typeFactor: 2 },
      'Spark hits Zubat for 7. A weak spot!',
    ],
    [{ who: hero, by: zubat, cause: { kind: 'blow' } }, 'Zubat hits you for 7.'],
    [{ who: hero, by: zubat, cause: { kind: 'blow' }, amount: 0, absorbed: 4 }, 'Your shield soaks up 4.'],
    [
      { who: hero, by: zubat, cause: { kind: 'blow' }, absorbed: 4 },
      'Zubat hits you for 7. A shield soaks up 4 more.',
    ],
    [{ who: hero, by: { ...zubat, seen: false }, cause: { kind: 'blow' } }, 'Something hits you for 7.'],
  ])('words a hit: %#', (fields, words) => {
    expect(lineOf({ ...hit, ...fields }, english).text).toBe(words);
  });

  it("gives a boss's rule as a hint when the hero's blow clangs off, and nobody else's", () => {
    const clang = { type: 'unharmed', who: { ...zubat, monster: 'dynamo' }, why: 'armoured' };

    expect(lineOf({ ...clang, by: hero }, english).text).toBe(
      'It clangs off. Get behind one of its bombs, and shove it back.',
    );
    expect(lineOf({ ...clang, by: zubat }, english)).toBeNull();
  });

  it('keeps the capital of "The" for the start of a sentence', () => {
    const dynamo = { ...zubat, monster: 'dynamo' };
    const words = (event) => lineOf({ who: dynamo, ...event }, english).text;

    expect(words({ ...hit, by: hero, cause: { kind: 'strike' } })).toBe('You strike the Dynamo for 7.');
    expect(words({ type: 'enemyDetectedHero' })).toBe('The Dynamo has seen you!');
    expect(words({ type: 'enemySighted', boss: true })).toBe(
      'You face the Dynamo! The stairs are sealed until it falls.',
    );
  });

  it('has no enemy or dungeon in mid-sentence that would keep such a capital', () => {
    const lines = ['log', 'result'].flatMap((area) =>
      readFileSync(`src/text/locales/en/${area}.ftl`, 'utf8').split('\n'),
    );
    expect(lines.filter((line) => /[a-z:] \{ \$(name|attacker|monster|dungeon) \}/.test(line))).toEqual([]);
  });

  it('says nothing of what the hero did not see', () => {
    expect(lineOf({ type: 'enemyDetectedHero', who: { ...zubat, seen: false } }, english)).toBeNull();
  });

  it.each(shipped.dungeons.all.filter(({ endless }) => !endless).map(({ id }) => id))(
    'has whole sentences for a run of %s',
    (dungeon) => {
      const lines = new Set();
      const note = (events) => {
        for (const event of events) lines.add(lineOf(event, english)?.text ?? '');
      };
      playUntil(beginPlayerRun(shipped, newProfile(), { dungeon, seed: 'log' }), () => false, note);

      expect(lines.size).toBeGreaterThan(5);
      expect([...lines].filter((line) => UNFINISHED.test(line))).toEqual([]);
    },
  );
});

describe('descriptions', () => {
  it('are made from the data', () => {
    expect(describeSkill(shipped.skills.get('spark'), english)).toEqual([
      'Reaches the cell ahead.',
      'Paralyses. (30% chance)',
    ]);
  });

  it('exist for every shipped skill, item and trap', () => {
    const effects = [...shipped.items.all, ...shipped.traps.all].flatMap((entry) => entry.effects);
    const sentences = [
      ...shipped.skills.all.flatMap((skill) => describeSkill(skill, english)),
      ...effects.map((effect) => describeEffect(effect, english)),
    ];
    expect(sentences.filter((sentence) => UNFINISHED.test(sentence))).toEqual([]);
  });
});
