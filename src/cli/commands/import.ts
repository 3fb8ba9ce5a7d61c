import { resolve } from 'node:path';
import { Command } from 'commander';
import { convertFile, writeJsonFile } from '../../content/convert.ts';
import type { Kind } from '../../content/kinds.ts';
import { loadContent } from '../../content/load.ts';
import { packInMemory } from '../../content/pack-source.ts';
import { formatProblem, isError } from '../../content/problem.ts';
import { packAt, shippedPacks } from '../disk-packs.ts';
import { resultOrFail, UsageError } from '../errors.ts';
import { notice, writeResult } from '../output.ts';
import { encodingOption, parseKind } from '../pack-options.ts';

interface Flags {
  kind?: Kind;
  out?: string;
  encoding?: string;
}

const MOST_WARNINGS = 10;

export function importCommand(): Command {
  return new Command('import')
    .description("print a spreadsheet as a pack's JSON file")
    .argument('<file>', 'a CSV, TSV or xlsx file')
    .option('--kind <kind>', 'what it holds (default: told from its name, or else its headings)', parseKind)
    .option('--out <file>', 'write to a file instead of standard output')
    .addOption(encodingOption())
    .addHelpText(
      'after',
      '\nExample:\n  mazelight import balance.xlsx --kind monsters --out my-pack/monsters.json',
    )
    .action(importSheet);
}

async function importSheet(path: string, { kind, out, encoding }: Flags): Promise<void> {
  if (out !== undefined && resolve(out) === resolve(path)) {
    throw new UsageError('--out names the spreadsheet itself, which would be lost.');
  }

  const { lists, problems } = await convertFile(await packAt(path), { kind, encoding });
  const json = writeJsonFile(resultOrFail(problems, lists));

  await warnOfWhatItNeeds(json);
  await writeResult(json, out);
}

/** These are no errors here, since the rest of the file's pack may supply what it lacks. */
async function warnOfWhatItNeeds(json: string): Promise<void> {
  const imported = packInMemory('imported', new Map([['entries.json', new TextEncoder().encode(json)]]));
  const { problems } = await loadContent([...(await shippedPacks()), imported]);
  const errors = problems.filter(isError);
  if (errors.length === 0) return;

  notice('With only the shipped packs beside it, this file would not load:');
  for (const error of errors.slice(0, MOST_WARNINGS)) {
    notice(formatProblem({ ...error, severity: 'warning', pack: '', file: '' }));
  }
  if (errors.length > MOST_WARNINGS) notice('"mazelight validate" lists the rest.');
}
