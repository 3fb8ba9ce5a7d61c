import { loadWhatWorks } from '../../content/load.ts';
import { isError, problemWithPack } from '../../content/problem.ts';
import type { PackNews } from '../../ui/packs/pack-controls.ts';
import { currentSession } from '../stage.ts';
import { storageName } from '../storage-name.ts';
import type { Dropped } from './drops.ts';
import { type PackUpload, readUpload, uploadOfDropped, uploadsOfPicked } from './gather.ts';
import { type InstalledPack, writeStoredPacks } from './pack-store.ts';
import { installedContent, type Packs, packNews, packs, sourcesOf } from './packs.ts';

type PackChange = Pick<PackNews, 'deed' | 'names'>;

/** Each change starts from the result of the one before, however fast they are asked for. */
let lastChange = Promise.resolve();

export function installPicked(files: readonly File[]): Promise<void> {
  const uploads = uploadsOfPicked(files);
  return install(namesOf(uploads), async () => uploads);
}

export function installDropped(dropped: readonly Dropped[]): Promise<void> {
  return install(namesOf(dropped), () => Promise.all(dropped.map(uploadOfDropped)));
}

export function removePack(name: string): Promise<void> {
  return change({ deed: 'remove', names: [name] }, async (now) => without(now, [name]));
}

export function switchPack(name: string, on: boolean): Promise<void> {
  return change({ deed: 'switch', names: [name] }, async (now) => ({
    ...now,
    off: [...now.off.filter((other) => other !== name), ...(on ? [] : [name])],
  }));
}

async function install(names: string[], gather: () => Promise<PackUpload[]>): Promise<void> {
  if (names.length === 0) return;

  await change({ deed: 'install', names }, async (now) => {
    const added: InstalledPack[] = [];
    for (const upload of await gather()) {
      added.push({
        name: upload.name,
        installedAt: Date.now() + added.length,
        files: await readUpload(upload),
      });
    }

    const others = without(now, names);
    return { ...others, installed: [...others.installed, ...added] };
  });
}

function change(deed: PackChange, propose: (now: Packs) => Promise<Packs>): Promise<void> {
  lastChange = lastChange
    .then(async () => adopt(deed, await propose(packs.value)))
    .catch((error) => {
      packNews.value = {
        ...deed,
        result: 'refused',
        problems: [problemWithPack(deed.names.join(', '), error)],
      };
    });
  return lastChange;
}

/** Nothing changes unless the game still loads, and every pack that worked, or is being put to use, does. */
async function adopt(deed: PackChange, wanted: Packs): Promise<void> {
  const before = packs.value;
  const { content, problems, leftOut } = await loadWhatWorks(sourcesOf(wanted));

  const wasBrokenAnyway = (name: string) => before.leftOut.includes(name) && !deed.names.includes(name);
  if (!content || !leftOut.every(wasBrokenAnyway)) {
    packNews.value = { ...deed, result: 'refused', problems: problems.filter(isError) };
    return;
  }

  const stored = await writeStoredPacks(storageName('packs'), before, wanted).then(
    () => true,
    () => false,
  );
  packs.value = { ...wanted, leftOut, problems };
  installedContent.value = content;
  currentSession()?.useContent(content);

  const remarks = problems.filter(({ pack }) => deed.names.includes(pack));
  if (!stored || deed.deed === 'install') {
    packNews.value = { ...deed, result: stored ? 'done' : 'unstored', problems: remarks };
  }
}

function without(now: Packs, names: readonly string[]): Packs {
  return {
    ...now,
    installed: now.installed.filter(({ name }) => !names.includes(name)),
    off: now.off.filter((name) => !names.includes(name)),
  };
}

function namesOf(named: readonly { name: string }[]): string[] {
  return named.map(({ name }) => name);
}
