import type { PackControls } from '../../ui/packs/pack-controls.ts';
import { onFilesDropped } from './drops.ts';
import { allSources, installedContent, packs } from './packs.ts';

const installer = () => import('./installer.ts');

export function packControls(): PackControls {
  const { installed, off, leftOut, problems } = packs.value;

  return {
    list: allSources(packs.value).map(({ name }) => ({
      name,
      on: !off.includes(name),
      removable: installed.some((pack) => pack.name === name),
      broken: leftOut.includes(name),
    })),
    problems,
    install: async (files) => (await installer()).installPicked(files),
    remove: async (name) => (await installer()).removePack(name),
    switchPack: async (name, on) => (await installer()).switchPack(name, on),
  };
}

export function acceptDroppedPacks(): void {
  onFilesDropped(async (dropped) => {
    if (installedContent.value) await (await installer()).installDropped(dropped);
  });
}
