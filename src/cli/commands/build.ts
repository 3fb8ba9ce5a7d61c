import { Command, InvalidArgumentError, Option } from 'commander';
import { checkPacks } from '../../content/check-packs.ts';
import { foldId } from '../../content/ids.ts';
import { didYouMean } from '../../content/near-miss.ts';
import type { PackSource } from '../../content/pack-source.ts';
import { formatProblem } from '../../content/problem.ts';
import { describePacks, gameFiles } from '../../content/publishing/game-files.ts';
import { checkItchLimits } from '../../content/publishing/itch-limits.ts';
import { contentsOf, type LazyFiles, zipped } from '../../content/publishing/site-files.ts';
import { extensionOf } from '../../formats/paths.ts';
import { builtSite } from '../built-site.ts';
import { isWithin, shippedPacksAnd } from '../disk-packs.ts';
import { refuseUnlessReplaceable } from '../earlier-build.ts';
import { counted, resultOrFail, UsageError } from '../errors.ts';
import { replaceFolder } from '../out-folder.ts';
import { notice, writeAtomically, writeResult } from '../output.ts';
import { packOption } from '../pack-options.ts';

interface Flags {
  out: string;
  pack?: string[];
  without?: string[];
  title?: string;
}

export function buildCommand(): Command {
  return new Command('build')
    .description('make a static site with just the packs you choose, for any host, sub-path or itch.io')
    .requiredOption(
      '--out <path>',
      'a new folder, an earlier build, or a file that ends in .zip',
      parseNonEmpty,
    )
    .addOption(packOption())
    .addOption(
      new Option('--without <id>', 'a pack to leave out; can be repeated').argParser(
        (id: string, earlier: string[] = []) => [...earlier, id],
      ),
    )
    .option('--title <text>', 'the title of the game (default: the last one in a pack.json)', parseNonEmpty)
    .addHelpText('after', '\nExample:\n  mazelight build --pack my-pack --without mystery --out my-game.zip')
    .action(build);
}

async function build({ out, pack: paths = [], without = [], title }: Flags): Promise<void> {
  const isZip = extensionOf(out) === 'zip';
  refuseOverlap(out, isZip, paths);

  const { readSite } = builtSite();
  if (!isZip) await refuseUnlessReplaceable(out);

  const packs = await leaveOut(await shippedPacksAnd(paths), without);
  const { content, problems } = await checkPacks(packs);
  const ids = resultOrFail(problems, content).packs.map(({ id }) => id);
  const files = await gameFiles({ readSite, packs, title });

  if (isZip) await writeZip(out, files);
  else await replaceFolder(out, files);

  await writeResult(`Built ${out}: ${counted(files.size, 'file')}, with the packs ${ids.join(', ')}.\n`);
}

async function writeZip(out: string, files: LazyFiles): Promise<void> {
  const contents = await contentsOf(files);

  await writeAtomically(out, zipped(contents));
  for (const warning of checkItchLimits(contents)) notice(formatProblem(warning));
}

function refuseOverlap(out: string, isZip: boolean, packs: readonly string[]): void {
  for (const pack of packs) {
    if (isWithin(out, pack)) throw new UsageError(`Building "${out}" would overwrite the pack "${pack}".`);

    // The next build would take this one for a part of the pack.
    if (!isZip && isWithin(pack, out)) {
      throw new UsageError(`"${out}" lies inside the pack "${pack}". Name a folder beside the pack.`);
    }
  }
}

async function leaveOut(packs: readonly PackSource[], unwanted: readonly string[]): Promise<PackSource[]> {
  const ids = (await describePacks(packs)).map(({ info }) => foldId(info.id));

  for (const id of unwanted) {
    if (ids.includes(foldId(id))) continue;
    throw new UsageError(
      `There is no pack "${id}" to leave out. The packs are ${ids.join(', ')}.${didYouMean(id, ids)}`,
    );
  }

  const dropped = new Set<string | undefined>(unwanted.map(foldId));
  return packs.filter((_, index) => !dropped.has(ids[index]));
}

function parseNonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text.trim();
}
