import type { PackControls } from '../../ui/packs/pack-controls.ts';
import { allSources, installedContent, packs } from './packs.ts';

const installer = () => import('./installer.ts');

export function packControls(): PackControls {
  const { installed, off, leftOut } = packs.value;

  return {
    list: allSources(packs.value).map(({ name }) => ({
      name,
      on: !off.includes(name),
      removable: installed.some((pack) => pack.name === name),
      broken: leftOut.includes(name),
    })),
    install: async (files) => (await installer()).installPicked(files),
    remove: async (name) => (await installer()).removePack(name),
    switchPack: async (name, on) => (await installer()).switchPack(name, on),
  };
}

/** Left to itself, the browser would leave the game to show the file. */
export function acceptDroppedPacks(): void {
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  const welcome = (event: DragEvent) => {
    if (carriesFiles(event)) event.preventDefault();
  };

  // Over a new element the browser asks with `dragenter` instead, and a drop just then would be lost.
  addEventListener('dragenter', welcome);
  addEventListener('dragover', welcome);
  addEventListener('drop', async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();

    // The items are emptied as soon as this handler yields.
    const dropped = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    if (installedContent.value) await (await installer()).installDropped(dropped);
  });
}
