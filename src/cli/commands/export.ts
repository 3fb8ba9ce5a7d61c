import { Argument, Command, Option } from 'commander';
import { writeJsonFile } from '../../content/convert.ts';
import { KINDS, type Kind } from '../../content/kinds.ts';
import { loadAssembly } from '../../content/load.ts';
import { writeSheet } from '../../content/sheets/write-sheet.ts';
import { extensionOf } from '../../formats/paths.ts';
import { shippedPacksAnd } from '../disk-packs.ts';
import { resultOrFail, UsageError } from '../errors.ts';
import { writeResult } from '../output.ts';
import { encodingOption, packOption, parseKind } from '../pack-options.ts';

interface Flags {
  pack?: string[];
  format?: 'json' | 'csv';
  out?: string;
  encoding?: string;
}

const HELP = `
Kinds:
  ${KINDS.join(', ')}

Example:
  mazelight export monsters --pack my-pack --format csv --out monsters.csv`;

export function exportCommand(): Command {
  return new Command('export')
    .description("print the merged entries of one kind, in a pack's own file shape")
    .addArgument(new Argument('<kind>', 'which entries').argParser(parseKind))
    .addOption(packOption())
    .addOption(
      new Option('--format <name>', 'how to write it (default: json, unless --out ends in .csv)').choices([
        'json',
        'csv',
      ]),
    )
    .option('--out <file>', 'write to a file instead of standard output')
    .addOption(encodingOption())
    .addHelpText('after', HELP)
    .action(exportKind);
}

async function exportKind(kind: Kind, { pack, out, format, encoding }: Flags): Promise<void> {
  const extension = extensionOf(out ?? '');
  if (extension === 'xlsx')
    throw new UsageError('A workbook cannot be written. Excel opens a file ending in .csv.');
  if (extension === 'tsv')
    throw new UsageError('A sheet is written with commas. Name a file ending in .csv.');

  const { assembly, problems } = await loadAssembly(await shippedPacksAnd(pack), { encoding });
  const entries = resultOrFail(problems, assembly).written[kind];

  await writeResult(
    (format ?? extension) === 'csv' ? writeSheet(kind, entries) : writeJsonFile({ [kind]: entries }),
    out,
  );
}
