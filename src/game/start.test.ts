import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../test/support/stage.ts';
import { resumeRun } from './start.ts';

async function resumedWith(scene, files) {
  scene.game = resumeRun(await stageContent(files), scene.run);
  return scene;
}

describe('a run that is resumed under edited packs', () => {
  it('leaves no enemy invulnerable by a trait that it has lost', async () => {
    const scene = stage('#@a...#', { a: 'blackhole' });
    expect(scene.strike().lost('a')).toBe(0);

    await resumedWith(scene, { 'monsters.json': [{ id: 'blackhole', traits: { blackhole: false } }] });

    expect(scene.flags('a')).toEqual([]);
  });

  it("offers an open event's choices as they are now", async () => {
    const scene = stage('#@.#').tick({ type: 'test', action: 'event', event: 'pedlar' });
    const choice = (cost) => ({ label: 'So', cost, outcomes: [{ text: 'So.' }] });

    await resumedWith(scene, { 'events.json': [{ id: 'pedlar', choices: [choice(0), choice(9)] }] });

    expect(scene.seen.prompt.options).toEqual([{ affordable: true }, { affordable: false }]);
  });
});
