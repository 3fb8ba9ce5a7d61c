import { loadWhatWorks } from '../../content/load.ts';
import { isError, problemWithPack } from '../../content/problem.ts';
import type { PackNews } from '../../ui/packs/pack-controls.ts';
import type { AppState } from '../app-state.ts';
import { storageName } from '../storage-name.ts';
import type { Dropped } from './drops.ts';
import { type PackUpload, readUpload, uploadOfDropped, uploadsOfPicked } from './gather.ts';
import { installName } from './install-name.ts';
import { type InstalledPack, writeStoredPacks } from './pack-store.ts';
import { type Packs, sourcesOf } from './packs.ts';

type PackChange = Pick<PackNews, 'action' | 'names'>;

export function installPicked(app: AppState, files: readonly File[]): Promise<void> {
  const uploads = uploadsOfPicked(files);
  return install(app, namesOf(uploads), async () => uploads);
}

export function installDropped(app: AppState, dropped: readonly Dropped[]): Promise<void> {
  return install(app, namesOf(dropped), () => Promise.all(dropped.map(uploadOfDropped)));
}

export function removePack(app: AppState, name: string): Promise<void> {
  return change(app, { action: 'remove', names: [name] }, async (now) => without(now, [name]));
}

export function switchPack(app: AppState, name: string, on: boolean): Promise<void> {
  return change(app, { action: 'switch', names: [name] }, async (now) => ({
    ...now,
    off: [...now.off.filter((other) => other !== name), ...(on ? [] : [name])],
  }));
}

async function install(app: AppState, names: string[], gather: () => Promise<PackUpload[]>): Promise<void> {
  if (names.length === 0) return;

  const request: PackChange = { action: 'install', names };

  await change(app, request, async (now) => {
    const added: InstalledPack[] = [];
    for (const upload of await gather()) {
      const files = await readUpload(upload);
      const name = await installName({ name: upload.name, files }, [...added, ...now.installed]);
      added.push({ name, installedAt: Date.now() + added.length, files });
    }

    request.names = namesOf(added);
    const others = without(now, request.names);
    return { ...others, installed: [...others.installed, ...added] };
  });
}

function change(app: AppState, request: PackChange, propose: (now: Packs) => Promise<Packs>): Promise<void> {
  app.packs.lastChange = app.packs.lastChange
    .then(async () => adopt(app, request, await propose(app.packs.list.value)))
    .catch((error) => {
      app.packs.news.value = {
        ...request,
        result: 'refused',
        problems: [problemWithPack(request.names.join(', '), error)],
      };
    });
  return app.packs.lastChange;
}

/** Nothing changes unless the game still loads, and every pack that worked, or is being put to use, does. */
async function adopt(app: AppState, request: PackChange, wanted: Packs): Promise<void> {
  const before = app.packs.list.value;
  const { content, problems, leftOut } = await loadWhatWorks(sourcesOf(wanted));

  const wasBrokenAnyway = (name: string) => before.leftOut.includes(name) && !request.names.includes(name);
  if (!content || !leftOut.every(wasBrokenAnyway)) {
    app.packs.news.value = { ...request, result: 'refused', problems: problems.filter(isError) };
    return;
  }

  const stored = await writeStoredPacks(storageName('packs'), before, wanted).then(
    () => true,
    () => false,
  );
  app.packs.list.value = { ...wanted, leftOut, problems };
  app.packs.content.value = content;
  app.session?.useContent(content);

  const remarks = problems.filter(({ pack }) => request.names.includes(pack));
  if (!stored || request.action === 'install') {
    app.packs.news.value = { ...request, result: stored ? 'done' : 'unstored', problems: remarks };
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
