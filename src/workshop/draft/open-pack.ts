import type { Written } from '../../content/checks/conform-context.ts';
import { CUT_SHORT } from '../../content/checks/picture-files.ts';
import { type EntryLists, entriesIn, mergedById } from '../../content/editing/entry-lists.ts';
import { FORMAT_VERSION } from '../../content/format-version.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS } from '../../content/kinds.ts';
import type { PackSource } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { hasFirstFormatEntries, type Pack } from '../../content/reading/pack.ts';
import { isLicenceFile, unwrapPack } from '../../content/reading/pack-files.ts';
import { isUsed, readPack } from '../../content/reading/read-pack.ts';
import { Report } from '../../content/report.ts';
import { fieldOf } from '../../formats/located.ts';
import { extensionOf } from '../../formats/paths.ts';
import { isCutShort } from '../../formats/png-chunks.ts';
import { encodeText } from '../../formats/write-text.ts';
import { type Draft, sizeOf, withAssets } from './draft.ts';
import { joinedTo } from './join-texts.ts';
import { isPicture } from './pictures.ts';

export interface Opened {
  /** Null if the pack cannot be read in full. A wrong value is no obstacle: the workshop is the place to mend it. */
  draft: Draft | null;
  problems: Problem[];
}

/**
 * Adds a pack or a JSON file to the draft. As with a later pack, its entries patch any of the same id, and its
 * pictures take the place of any of the same name.
 */
export async function openInto(draft: Draft, source: PackSource): Promise<Opened> {
  const report = new Report();
  const pack = await readPack(source, report, { isImport: true });
  const added = entriesIn(pack, report);
  const assets = await assetsIn(pack, report);
  checkAssets(assets, draft, pack, report);
  if (report.hasErrors) return { draft: null, problems: report.problems() };

  const lists: EntryLists = {};
  for (const kind of KINDS) {
    const entries = [...mergedById(kind, [draft.lists, added]).values()];
    if (entries.length > 0) lists[kind] = entries;
  }

  const files = [...assets, ...(await termsIn(source))].map((file) => joinedTo(draft, file));
  const manifest = sizeOf(draft) === 0 ? manifestFor(pack, draft.manifest) : draft.manifest;
  return { draft: withAssets({ ...draft, manifest, lists }, files), problems: report.problems() };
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

function checkAssets(assets: Draft['assets'], draft: Draft, pack: Pack, report: Report): void {
  const held = new Map([...draft.assets].map(([path, bytes]) => [foldId(path), bytes]));
  // A whole pack is not refused for one picture, which can be replaced here.
  const severity = pack.declaredId || pack.lists.length > 0 ? 'warning' : 'error';

  for (const [path, bytes] of assets) {
    const location = { file: { pack: pack.name, path } };
    const old = isPicture(path) ? held.get(foldId(path)) : undefined;

    if (extensionOf(path) === 'png' && isCutShort(bytes)) report[severity](location, CUT_SHORT);
    else if (old && (old.length !== bytes.length || old.some((byte, at) => byte !== bytes[at])))
      report.notice(
        location,
        "This takes the place of the draft's picture of the same name. Undo brings that back.",
      );
  }
}

async function termsIn(source: PackSource): Promise<[string, Uint8Array][]> {
  const { paths, read } = await unwrapPack(source);
  const terms = paths.filter((path) => isLicenceFile(path) && !isUsed(path, paths.length === 1));

  return Promise.all(terms.map(async (path) => [path, await read(path)]));
}

/** The first pack to be opened sets the draft's format, so that its entries keep their meaning. */
function manifestFor(pack: Pack, blank: Written): Written {
  const { formatVersion, ...manifest } = pack.declaredId
    ? { ...(blank.title !== undefined && { title: blank.title }), ...manifestOf(pack) }
    : blank;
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
