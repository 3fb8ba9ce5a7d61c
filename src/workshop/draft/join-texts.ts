import { strFromU8 } from 'fflate';
import { foldId } from '../../content/ids.ts';
import { isLicenceFile } from '../../content/reading/pack-files.ts';
import { extensionOf, stemOf } from '../../formats/paths.ts';
import { encodeText } from '../../formats/write-text.ts';
import type { Draft } from './draft.ts';

type Asset = readonly [path: string, bytes: Uint8Array];

/** Every pack has the same names for its translations and its terms, so these join the draft's and replace nothing. */
export function joinedTo(draft: Draft, [path, bytes]: Asset): Asset {
  if (isLicenceFile(path)) return [placeForTerms(draft, [path, bytes]), bytes];

  const kept = extensionOf(path) === 'ftl' && assetAt(draft, path);
  if (!kept) return [path, bytes];

  // Of two messages with one id, the later is used.
  const added = asLines(bytes);
  const others = `\n${asLines(kept)}`.replace(`\n${added}`, '\n').slice(1);
  return [path, encodeText(others + added)];
}

/** Its own name, unless that holds other terms: then `LICENSE-2` or `credits-2.txt`. */
function placeForTerms(draft: Draft, [path, bytes]: Asset): string {
  const stem = stemOf(path);
  const holdsOthers = (place: string) => (assetAt(draft, place) ?? bytes).join() !== bytes.join();

  let place = path;
  for (let copy = 2; holdsOthers(place); copy++) place = `${stem}-${copy}${path.slice(stem.length)}`;
  return place;
}

function assetAt({ assets }: Draft, path: string): Uint8Array | undefined {
  return [...assets].find(([held]) => foldId(held) === foldId(path))?.[1];
}

function asLines(bytes: Uint8Array): string {
  return `${strFromU8(bytes).trimEnd()}\n`;
}
