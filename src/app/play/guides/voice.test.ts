import { expect, it } from 'vitest';
import { stageFarFromStairs as stage } from '../../../../test/support/stage.ts';
import { playOn } from '../../../../test/support/staged-play.ts';
import { english } from '../../../../test/support/wording.ts';
import { hashOf } from '../../../core/hash.ts';
import { narrate } from './voice.ts';

async function listen({ clock = 'turns', narration = 'spoken', lesson = '' } = {}) {
  const { play, tracked } = playOn(stage('#########\n#@.....$#\n#########'), clock);

  const said = [];
  const voice = { narration: () => narration, text: () => english, lesson: () => lesson, show() {} };
  narrate(play, { ...voice, say: (words) => said.push(words) }, new AbortController().signal)();

  /** What is said in the two seconds after a tap. */
  async function after(action?) {
    if (action) play.press(action);
    if (action) play.release(action);

    for (let frame = 0; frame < 120; frame++) await play.frame(1 / 60);
    return said.splice(0);
  }

  return { play, after, opening: await after(), hash: () => hashOf(tracked.game.run) };
}

it('speaks once for a whole journey, and not for Shift, which screen readers use to pause', async () => {
  const { after } = await listen();

  expect(await after('explore')).toEqual([expect.stringMatching(/^\d+ steps\. /)]);
  expect(await after('turn')).toEqual([]);
});

it('says a lesson once', async () => {
  const { opening, after } = await listen({ lesson: 'A lesson.' });

  expect(opening).toEqual([expect.stringMatching(/ A lesson\.$/)]);
  expect(await after('wait')).toEqual([expect.not.stringContaining('A lesson.')]);
});

it('tells the end of a run, which no rest follows', async () => {
  const { play, after } = await listen();
  play.send({ type: 'abandon' });
  expect(await after()).toEqual(['You turn back.']);
});

it('is silent in real time while nothing happens', async () => {
  const { opening } = await listen({ clock: 'realtime' });
  expect(opening).toHaveLength(1);
});

it('only describes while it is off, and that takes no time', async () => {
  const { after, hash } = await listen({ narration: 'off' });
  expect(await after('wait')).toEqual([]);

  const before = hash();
  expect(await after('describe')).toEqual([expect.stringMatching(/^Health /)]);
  expect(hash()).toBe(before);
});
