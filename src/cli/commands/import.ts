import { resolve } from 'node:path';
import { Command } from 'commander';
import { convertFile, writeJsonFile } from '../../content/convert.ts';
import { applySheet, isLoneSheet } from '../../content/editing/draft-sheets.ts';
import { entriesIn, listsOf } from '../../content/editing/entry-lists.ts';
import { Library } from '../../content/editing/library.ts';
import { FIRST_FORMAT_VERSION, FORMAT_VERSION } from '../../content/format-version.ts';
import type { Kind } from '../../content/kinds.ts';
import { loadContent } from '../../content/load.ts';
import { type PackSource, packInMemory } from '../../content/pack-source.ts';
import { formatProblem, isError } from '../../content/problem.ts';
import { type EntryList, hasFirstFormatEntries } from '../../content/reading/pack.ts';
import { readPack } from '../../content/reading/read-pack.ts';
import { Report } from '../../content/report.ts';
import { packAt, shippedPacks } from '../disk-packs.ts';
import { resultOrFail, UsageError } from '../errors.ts';
import { notice, writeResult } from '../output.ts';
import { encodingOption, parseKind } from '../pack-options.ts';

interface Flags {
  kind?: Kind;
  onto?: string;
  out?: string;
  encoding?: string;
}

const MOST_WARNINGS = 10;

export function importCommand(): Command {
  return new Command('import')
    .description("print a spreadsheet as a pack's JSON file")
    .argument('<file>', 'a CSV, TSV or xlsx file')
    .option('--kind <kind>', 'what it holds (default: told from its name, or else its headings)', parseKind)
    .option('--onto <pack>', "print this pack's own entries, changed only where a cell differs from them")
    .option('--out <file>', 'write to a file instead of standard output')
    .addOption(encodingOption())
    .addHelpText(
      'after',
      '\nExample:\n  mazelight import balance.xlsx --kind monsters --out my-pack/monsters.json',
    )
    .action(importSheet);
}

async function importSheet(path: string, { kind, onto, out, encoding }: Flags): Promise<void> {
  if (out !== undefined && resolve(out) === resolve(path)) {
    throw new UsageError('--out names the spreadsheet itself, which would be lost.');
  }

  const sheet = await packAt(path);
  const json = await (onto === undefined
    ? converted(sheet, { kind, encoding })
    : applied(sheet, await packAt(onto), { kind, encoding }));
  await writeResult(json, out);
}

async function converted(sheet: PackSource, options: Flags): Promise<string> {
  const { lists, problems } = await convertFile(sheet, options);
  const json = writeJsonFile(resultOrFail(problems, lists));

  await warnOfWhatItNeeds(json);
  return json;
}

async function applied(sheet: PackSource, onto: PackSource, options: Flags): Promise<string> {
  if (!isLoneSheet(sheet)) throw new UsageError('With --onto, the file must end in .csv, .tsv or .xlsx.');

  const report = new Report();
  const pack = await readPack(onto, report, { encoding: options.encoding });
  const own = entriesIn(pack, report);
  const draft = { lists: resultOrFail(report.problems(), report.hasErrors ? null : own) };

  const shipped = await Promise.all((await shippedPacks()).map(listsOf));
  const { lists, problems } = await applySheet(new Library(shipped, draft), sheet, options);
  const edited = resultOrFail(problems, lists);

  // A file is rewritten whole, so the other lists that share one with the edited entries go with them.
  const fileOf = ({ entries }: EntryList) => entries[0]?.file.path;
  const files = new Set(pack.lists.filter(({ kind }) => kind in edited).map(fileOf));
  const others = pack.lists.filter((list) => files.has(fileOf(list))).map(({ kind }) => [kind, own[kind]]);

  const version = hasFirstFormatEntries(pack) ? FIRST_FORMAT_VERSION : FORMAT_VERSION;
  return writeJsonFile({ ...Object.fromEntries(others), ...edited }, version);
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
