import { type Parcel, parcelOfDropped, parcelsOfPicked, readParcel } from '../../app/packs/gather.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS } from '../../content/kinds.ts';
import { packInMemory } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { stemOf } from '../../formats/paths.ts';
import type { Draft } from '../draft/draft.ts';
import { withField } from '../draft/edits.ts';
import type { Card } from '../draft/library.ts';
import { openInto } from '../draft/open-pack.ts';
import { isLooseArt, shelved } from '../draft/pictures.ts';
import type { Workshop } from '../workshop.ts';

/** Opens chosen files into the draft. A picture that is chosen for an entry becomes its sprite. */
export function takeFiles(workshop: Workshop, files: readonly File[], wearer?: Card): void {
  takeParcels(workshop, parcelsOfPicked(files), wearer).catch((error) => workshop.fail(error));
}

export function listenForDrops(workshop: Workshop): void {
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop') return;

    const dropped = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    const isOnEditor = event.target instanceof Element && event.target.closest('.takes-picture');
    const selected = isOnEditor ? workshop.selected.value : null;

    Promise.all(dropped.flatMap((each) => (each ? parcelOfDropped(each) : [])))
      .then((parcels) =>
        takeParcels(workshop, parcels, selected ? workshop.library.value.find(selected) : undefined),
      )
      .catch((error) => workshop.fail(error));
  }

  for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag);
}

/** All of them or none, as one step of undo. */
async function takeParcels(
  workshop: Workshop,
  parcels: readonly Parcel[],
  wearer: Card | undefined,
): Promise<void> {
  const before = workshop.draft;
  const problems: Problem[] = [];
  let draft: Draft | null = before;

  for (const parcel of parcels) {
    if (!draft) break;

    const files = await readParcel(parcel);
    const isArt = isLooseArt([...files.keys()]);
    const source = packInMemory(parcel.name, isArt ? shelved(parcel.name, files, draft) : files);
    const opened = await openInto(draft, source);

    problems.push(...opened.problems);
    draft = opened.draft;
  }

  if (problems.length > 0) {
    workshop.alert.value = { message: draft ? 'workshop-alert-opened' : 'workshop-alert-unopened', problems };
  }
  if (!draft || draft === before) return;

  const picture = [...draft.assets].find(([path, bytes]) => before.assets.get(path) !== bytes)?.[0];
  const [folder, name = ''] = picture?.split('/') ?? [];

  if (wearer && folder === 'sprites') {
    workshop.history.change(withField(draft, wearer, ['sprite'], foldId(stemOf(name))));
  } else {
    workshop.history.change(draft);
    showWhatIsNew(workshop, before, picture);
  }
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
    workshop.tab.value = 'pictures';
  }
}
