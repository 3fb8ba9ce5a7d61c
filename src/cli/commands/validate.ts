import { Command } from 'commander';
import { checkPacks } from '../../content/check-packs.ts';
import type { PackSource } from '../../content/pack-source.ts';
import { formatProblem, isError, type Problem, problemWithPack } from '../../content/problem.ts';
import { packAt, shippedPacks } from '../disk-packs.ts';
import { BAD_DATA, counted } from '../errors.ts';
import { writeResult } from '../output.ts';
import { encodingOption } from '../pack-options.ts';

interface Flags {
  json?: boolean;
  encoding?: string;
}

export function validateCommand(): Command {
  return new Command('validate')
    .description('check packs on top of the shipped ones, and list every problem')
    .argument('<path...>', 'a folder, a zip, or a lone JSON file or spreadsheet')
    .option('--json', 'print JSON instead of a line for each problem')
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  mazelight validate my-pack monsters.csv --json')
    .action(validate);
}

async function validate(paths: string[], { json, encoding }: Flags): Promise<void> {
  const problems = await problemsIn(paths, encoding);
  const ok = !problems.some(isError);

  await writeResult(json ? `${JSON.stringify({ ok, problems }, null, 2)}\n` : asText(problems));
  if (!ok) process.exitCode = BAD_DATA;
}

async function problemsIn(paths: readonly string[], encoding: string | undefined): Promise<Problem[]> {
  const sources: PackSource[] = [];
  const unopened: Problem[] = [];

  for (const path of paths) {
    try {
      sources.push(await packAt(path));
    } catch (error) {
      unopened.push(problemWithPack(path, error));
    }
  }
  if (unopened.length > 0) return unopened;

  return (await checkPacks(sources, { beneath: await shippedPacks(), encoding })).problems;
}

function asText(problems: readonly Problem[]): string {
  const errors = problems.filter(isError).length;
  const warnings = problems.filter(({ severity }) => severity === 'warning').length;
  const summary =
    errors + warnings === 0
      ? 'No problems.'
      : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`;

  return [...problems.map(formatProblem), summary, ''].join('\n');
}
