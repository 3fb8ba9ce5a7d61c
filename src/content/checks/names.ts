import { type Located, quoted } from '../../formats/located.ts';
import { leavesItsFolder } from '../../formats/paths.ts';
import { foldId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import { type MergeContext, type Merged, reportNotFound } from '../merging/merge.ts';
import type { Pictures } from '../merging/pictures.ts';
import { didYouMean } from '../near-miss.ts';
import type { Referent } from '../schemas/fields.ts';

/** All that the packs hold together, which is all that an entry can name. */
export interface MergedContent extends MergeContext {
  merged: Record<Kind, Merged>;
  pictures: Pictures;
}

/** Checks that a name stands for something, and gives the spelling that its owner uses. */
export function followName(
  to: Referent,
  name: string,
  node: Located,
  from: string | undefined,
  content: MergedContent,
  mayBeDisabled = false,
): string {
  if (to === 'sprites' || to === 'tilesets') {
    checkPicture(to, name, node, from, content);
    return name.normalize('NFC');
  }

  const { drafts } = content.merged[to];
  const draft = drafts.get(name) ?? drafts.get(foldId(name));
  if (draft && (mayBeDisabled || !draft.disabledBy)) return draft.id;

  reportNotFound(to, drafts, { name, node, from }, content);
  return name;
}

function checkPicture(
  to: 'sprites' | 'tilesets',
  name: string,
  node: Located,
  from: string | undefined,
  content: MergedContent,
) {
  const { report, pictures } = content;
  const maps = to === 'sprites' ? [pictures.sprites, pictures.spriteFolders] : [pictures.tilesets];

  if (leavesItsFolder(name)) {
    report.error(node, `The path ${quoted(name)} leads out of the pack.`, from);
  } else if (!maps.some((map) => map.has(foldId(name)))) {
    const hint = () =>
      didYouMean(
        name.replace(/\.png$/i, ''),
        maps.flatMap((map) => [...map.keys()]),
      );
    report.warning(
      node,
      () => `There is no ${quoted(name)} among the ${to}, so a stand-in is drawn.${hint()}`,
      from,
    );
  }
}
