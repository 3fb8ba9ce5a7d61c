// The page's address, and the browser's Back button.

/** Marks the one entry that the game adds to the history, for Back to use up. */
const SPARE_ENTRY = 'mazelight';

/** Going back would bring an older address with it. */
let address: string | undefined;

/** A reload must not bring back what the player has moved on from. */
export function dropParameters(names: readonly string[]): void {
  const url = new URL(location.href);
  if (!names.some((name) => url.searchParams.has(name))) return;

  for (const name of names) url.searchParams.delete(name);
  address = url.href;
  history.replaceState(history.state, '', url);
}

/** Back closes the dialog on top, as Escape does. With none open it leaves the game. */
export function catchBackButton(): void {
  let isOnSpare = history.state === SPARE_ENTRY;
  const topDialog = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  const addSpareEntry = () => {
    if (isOnSpare || !topDialog()) return;

    history.pushState(SPARE_ENTRY, '', address);
    isOnSpare = true;
  };

  // Every dialog takes the focus as it opens.
  addEventListener('focusin', addSpareEntry);
  addEventListener('popstate', ({ state }) => {
    const hasGoneBack = isOnSpare && state !== SPARE_ENTRY;
    isOnSpare = state === SPARE_ENTRY;
    if (!hasGoneBack) return;

    const dialog = topDialog();
    history.replaceState(null, '', address);
    if (!dialog) return history.back();

    addSpareEntry();
    dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
  });
}
