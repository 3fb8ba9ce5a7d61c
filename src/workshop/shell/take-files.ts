import { onFilesDropped } from '../../app/packs/drops.ts';
import { type PackUpload, readUpload, uploadOfDropped, uploadsOfPicked } from '../../app/packs/gather.ts';
import { isLoneSheet } from '../../content/editing/draft-sheets.ts';
import type { Address } from '../../content/editing/entry-lists.ts';
import { pictureOf } from '../../content/editing/library.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS } from '../../content/kinds.ts';
import { packInMemory } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { stemOf } from '../../formats/paths.ts';
import { type Draft, isAt } from '../draft/draft.ts';
import { withField } from '../draft/edits.ts';
import { type Opened, openInto } from '../draft/open-pack.ts';
import { openSheet } from '../draft/open-sheet.ts';
import { atPackPaths, isLooseArt, isPicture } from '../draft/pictures.ts';
import type { Workshop } from '../workshop.ts';

/** Opens chosen files into the draft. A picture that is chosen for an entry becomes its sprite. */
export function takeFiles(workshop: Workshop, files: readonly File[], wearer?: Address): Promise<void> {
  return takeParcels(workshop, uploadsOfPicked(files), wearer).catch((error) => workshop.fail(error));
}

export function listenForDrops(workshop: Workshop): void {
  onFilesDropped((dropped, target) => {
    const isOnEditor = target instanceof Element && target.closest('.takes-picture');
    const wearer = isOnEditor ? workshop.selected.value : null;

    Promise.all(dropped.map(uploadOfDropped))
      .then((uploads) => takeParcels(workshop, uploads, wearer))
      .catch((error) => workshop.fail(error));
  });
}

/** All of them or none, as one step of undo. */
async function takeParcels(
  workshop: Workshop,
  uploads: readonly PackUpload[],
  wearer?: Address | null,
): Promise<void> {
  const before = workshop.draft;
  const problems: Problem[] = [];
  const isTaken = (sprite: string) => !!wearer && isOfAnother(workshop, sprite, wearer);
  let draft: Draft | null = before;

  for (const upload of uploads) {
    if (!draft) break;

    const files = await readUpload(upload);
    const isArt = isLooseArt([...files.keys()]);
    const source = packInMemory(upload.name, isArt ? atPackPaths(upload.name, files, draft, isTaken) : files);
    const opened: Opened = isLoneSheet(source)
      ? await openSheet(workshop.shipped.lists, draft, source)
      : await openInto(draft, source);

    problems.push(...opened.problems);
    draft = opened.draft;
  }

  // Reading takes time, and whatever was changed meanwhile must not be undone.
  if (workshop.draft !== before) return takeParcels(workshop, uploads, wearer);

  if (problems.length > 0) {
    workshop.alert.value = { message: draft ? 'workshop-alert-opened' : 'workshop-alert-unopened', problems };
  }
  if (!draft || draft === before) return;

  const picture = [...draft.assets].find(
    ([path, bytes]) => isPicture(path) && before.assets.get(path) !== bytes,
  )?.[0];
  const [folder, name = ''] = picture?.split('/') ?? [];
  const card = wearer && workshop.library.value.find(wearer);

  if (card && folder === 'sprites') {
    workshop.history.change(withField(draft, card, ['sprite'], foldId(stemOf(name))));
  } else {
    workshop.history.change(draft);
    showWhatIsNew(workshop, before, picture);
  }
}

/** An entry's picture may replace only a picture of the draft that nothing else shows. */
function isOfAnother(workshop: Workshop, sprite: string, wearer: Address): boolean {
  const { sprites, spriteFolders } = workshop.shipped.content;
  if (sprites.has(sprite) || spriteFolders.has(sprite)) return true;
  if (!workshop.namesOf('sprites').includes(sprite)) return false;

  const cards = KINDS.flatMap((kind) => workshop.library.value.all(kind));
  const wearers = cards.filter((card) => foldId(pictureOf(card) ?? '') === sprite);
  return wearers.length !== 1 || !isAt(wearers[0], wearer);
}

function showWhatIsNew(workshop: Workshop, before: Draft, picture: string | undefined): void {
  const [entry] = KINDS.flatMap((kind) => {
    const known = new Set(before.lists[kind]);
    return (workshop.draft.lists[kind] ?? [])
      .filter((each) => !known.has(each))
      .map(({ id }) => ({ kind, id }));
  });

  if (entry) {
    workshop.open(entry);
  } else if (picture) {
    workshop.selectedPicture.value = picture;
    workshop.show('pictures');
  }
}
