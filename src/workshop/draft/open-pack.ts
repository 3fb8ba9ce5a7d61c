import type { Written } from '../../content/checks/conform-context.ts';
import { FORMAT_VERSION } from '../../content/format-version.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS } from '../../content/kinds.ts';
import { claimId } from '../../content/merging/entry-id.ts';
import type { PackSource } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { hasFirstFormatEntries, type Pack } from '../../content/reading/pack.ts';
import { isLicenceFile, unwrapPack } from '../../content/reading/pack-files.ts';
import { isUsed, readPack } from '../../content/reading/read-pack.ts';
import { Report } from '../../content/report.ts';
import { writtenSchemaOf } from '../../content/schemas/pack.ts';
import { fieldOf, type Located } from '../../formats/located.ts';
import { encodeText } from '../../formats/write-text.ts';
import { type Draft, type EntryLists, sizeOf, withAssets } from './draft.ts';
import { joinedTo } from './join-texts.ts';
import { respelt } from './values.ts';

interface Opened {
  /** Null if the pack cannot be read in full. A wrong value is no obstacle: the workshop is the place to mend it. */
  draft: Draft | null;
  problems: Problem[];
}

/** A pack's entries as it wrote them: patches stay patches. */
export async function listsOf(source: PackSource): Promise<EntryLists> {
  const report = new Report();
  return entriesIn(await readPack(source, report, {}), report);
}

/** Adds a pack, sheet or JSON file to the draft. Its entries and pictures take the place of any of the same name. */
export async function openInto(draft: Draft, source: PackSource): Promise<Opened> {
  const report = new Report();
  const pack = await readPack(source, report, {});
  const added = entriesIn(pack, report);
  const assets = await assetsIn(pack, report);
  if (report.hasErrors) return { draft: null, problems: report.problems() };

  const lists: EntryLists = {};
  for (const kind of KINDS) {
    const entries = [...(draft.lists[kind] ?? []), ...(added[kind] ?? [])];
    if (entries.length > 0)
      lists[kind] = [...new Map(entries.map((entry) => [foldId(entry.id), entry])).values()];
  }

  const files = [...assets, ...(await termsIn(source))].map((file) => joinedTo(draft, file));
  const manifest = sizeOf(draft) === 0 ? manifestFor(pack, draft.manifest) : draft.manifest;
  return { draft: withAssets({ ...draft, manifest, lists }, files), problems: report.problems() };
}

function entriesIn(pack: Pack, report: Report): EntryLists {
  const lists: EntryLists = {};

  for (const kind of new Set(pack.lists.map((list) => list.kind))) {
    const schema = writtenSchemaOf(kind);
    const seen = new Map<string, Located>();

    lists[kind] = pack.lists
      .flatMap((list) => (list.kind === kind ? list.entries : []))
      .flatMap((entry) => {
        const id = claimId(entry, seen, report);
        return id === undefined ? [] : { ...(respelt(entry, schema) as Written), id };
      });
  }
  return lists;
}

async function assetsIn({ name, pictures, locales }: Pack, report: Report): Promise<Map<string, Uint8Array>> {
  const assets = new Map<string, Uint8Array>();

  for (const { path, read } of pictures) {
    try {
      assets.set(path, await read());
    } catch (error) {
      report.failure({ pack: name, path }, error);
    }
  }

  for (const language of new Set(locales.map((locale) => locale.language))) {
    const sources = locales.filter((locale) => locale.language === language).map(({ source }) => source);
    assets.set(`locales/${language}.ftl`, encodeText(sources.join('\n')));
  }
  return assets;
}

async function termsIn(source: PackSource): Promise<[string, Uint8Array][]> {
  const { paths, read } = await unwrapPack(source);
  const terms = paths.filter((path) => isLicenceFile(path) && !isUsed(path, paths.length === 1));

  return Promise.all(terms.map(async (path) => [path, await read(path)]));
}

/** The first pack to be opened sets the draft's format, so that its entries keep their meaning. */
function manifestFor(pack: Pack, blank: Written): Written {
  const { formatVersion, ...manifest } = pack.declaredId ? manifestOf(pack) : blank;
  if (hasFirstFormatEntries(pack)) return manifest;

  const version = pack.lists.length > 0 ? FORMAT_VERSION : formatVersion;
  return { ...manifest, ...(version !== undefined && { formatVersion: version }) };
}

function manifestOf({ info, needs, declaredId, formatVersion }: Pack): Written {
  const description = declaredId?.parent && fieldOf(declaredId.parent, 'description')?.value;
  return {
    ...info,
    ...(description && { description }),
    ...(formatVersion && { formatVersion }),
    needs: needs.map(({ id }) => id),
  };
}
