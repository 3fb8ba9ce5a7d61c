// The rules and nothing else, for bundling into another JavaScript engine.
import { cataloguesOf } from '../../src/content/content.ts';
import { rerun } from '../../src/records/replays/rerun.ts';
import { checkpointOf, endingOf } from '../../src/records/replays/script.ts';

/** For each script, the hash of every checkpoint that it comes to, and then of its end. */
export function hashesOf(entries, scripts) {
  const content = cataloguesOf(entries);

  return scripts.map((script) => {
    const hashes = [];
    let run = null;

    for (const { game, tickBefore } of rerun(content, script, script.end.tick)) {
      const checkpoint = checkpointOf(game.run, tickBefore);
      if (checkpoint) hashes.push(checkpoint.hash);
      run = game.run;
    }
    return [...hashes, endingOf(run).hash];
  });
}
