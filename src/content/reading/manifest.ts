import type * as z from 'zod/mini';
import { fieldOf, foldKey, type Located, nearestTo, type SourceFile } from '../../formats/located.ts';
import { conform } from '../checks/conform.ts';
import type { PackInfo } from '../content.ts';
import { FORMAT_VERSION, majorOf, parseVersion } from '../format-version.ts';
import { manifestSchema } from '../schemas/pack.ts';
import { readJson, readText } from './data-file.ts';
import type { Pack, ReadContext } from './pack.ts';

type Manifest = Pick<Pack, 'info' | 'declaredId' | 'formatVersion' | 'needs'>;

export async function readManifest(
  bytes: Uint8Array,
  file: SourceFile,
  unnamed: PackInfo,
  context: ReadContext,
): Promise<Manifest> {
  const root = await readJson(await readText(bytes, file, context), file, context);
  const formatVersion = root && takeFormatVersion(root, context);
  const written = root && conform(root, manifestSchema, { ...context, isPartial: false });
  if (!root || !written) return { info: unnamed, needs: [] };

  const {
    id = unnamed.id,
    name = id,
    version = unnamed.version,
    title,
    needs = [],
  } = written as z.input<typeof manifestSchema>;
  return {
    info: { id: id.trim(), name, version, ...(title && { title }) },
    declaredId: fieldOf(root, 'id'),
    formatVersion,
    needs: needs.flatMap((need, index) =>
      need ? [{ id: need, node: nearestTo(root, ['needs', index]) }] : [],
    ),
  };
}

/** Format 1.0 ignored this key, so a value that does not fit is no error. */
function takeFormatVersion(root: Located, { report }: ReadContext): string | undefined {
  const node = fieldOf(root, 'formatVersion');
  if (!node || !(root.value instanceof Map)) return undefined;

  root.value.delete(foldKey('formatVersion'));
  const version = parseVersion(node);
  if (version && majorOf(version) === majorOf(FORMAT_VERSION)) return version;

  report.warning(node, `"formatVersion" must be like "${FORMAT_VERSION}", and is ignored.`);
  return undefined;
}
