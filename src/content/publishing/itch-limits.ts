import { withCommas } from '../../formats/limits.ts';
import type { Problem } from '../problem.ts';
import { ALL_PACKS, Report } from '../report.ts';

/** From itch.io's guide to HTML5 games. It does not say which megabyte it means, so this is the smaller. */
const MEGABYTE = 1_000_000;
const MOST = { files: 1000, pathLength: 240, megabytes: 500, megabytesOfAFile: 200 };

/** A warning for each of itch.io's limits that a zip of these files is past. Other hosts may take it. */
export function checkItchLimits(files: ReadonlyMap<string, { length: number }>): Problem[] {
  const report = new Report();
  const check = (amount: number, most: number, subject: string, unit: string, advice = '') => {
    const limit = `itch.io takes at most ${withCommas(most)}`;
    if (amount > most)
      report.warning(
        ALL_PACKS,
        `${subject} ${withCommas(Math.ceil(amount))} ${unit}, and ${limit}.${advice}`,
      );
  };

  const total = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  check(
    files.size,
    MOST.files,
    'This game has',
    'files',
    ' Leave out a pack, or pictures that it can do without.',
  );
  check(total / MEGABYTE, MOST.megabytes, 'This game unzips to', 'MB');

  for (const [path, { length }] of files) {
    check(path.length, MOST.pathLength, `The path "${path}" has`, 'characters');
    check(length / MEGABYTE, MOST.megabytesOfAFile, `The file "${path}" is`, 'MB');
  }
  return report.problems();
}
