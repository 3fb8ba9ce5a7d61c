import type { PackControls } from '../../ui/packs/pack-controls.ts';
import type { AppState } from '../app-state.ts';
import { onFilesDropped } from './drops.ts';
import { allSources } from './packs.ts';

const installer = () => import('./installer.ts');

export function packControls(app: AppState): PackControls {
  const { installed, off, leftOut, problems } = app.packs.list.value;

  return {
    list: allSources(app.packs.list.value).map(({ name }) => ({
      name,
      on: !off.includes(name),
      removable: installed.some((pack) => pack.name === name),
      broken: leftOut.includes(name),
    })),
    problems,
    install: async (files) => (await installer()).installPicked(app, files),
    remove: async (name) => (await installer()).removePack(app, name),
    switchPack: async (name, on) => (await installer()).switchPack(app, name, on),
  };
}

export function acceptDroppedPacks(app: AppState): void {
  onFilesDropped(async (dropped) => {
    if (app.packs.content.value) await (await installer()).installDropped(app, dropped);
  });
}
