export type Dropped = File | FileSystemEntry;

/** Takes files and folders that are dropped anywhere on the page. Left to itself, the browser would leave to show them. */
export function onFilesDropped(take: (dropped: Dropped[], target: EventTarget | null) => void): void {
  function onDrag(event: DragEvent) {
    const { type, dataTransfer, target } = event;
    if (!dataTransfer?.types.includes('Files')) return;

    event.preventDefault();
    if (type !== 'drop') return;

    // The items are emptied as soon as this handler yields.
    const dropped = [...dataTransfer.items].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    take(dropped, target);
  }

  // Over a new element the browser asks with `dragenter` instead, and a drop just then would be lost.
  for (const type of ['dragenter', 'dragover', 'drop'] as const) addEventListener(type, onDrag);
}
