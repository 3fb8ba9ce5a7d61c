import type * as z from 'zod/mini';
import { fieldOf, nearestTo, type SourceFile } from '../../formats/located.ts';
import { conform } from '../checks/conform.ts';
import type { PackInfo } from '../content.ts';
import { manifestSchema } from '../schemas/pack.ts';
import { readJson, readText } from './data-file.ts';
import type { Pack, Reading } from './pack.ts';

type Manifest = Pick<Pack, 'info' | 'declaredId' | 'needs'>;

export async function readManifest(
  bytes: Uint8Array,
  file: SourceFile,
  unnamed: PackInfo,
  reading: Reading,
): Promise<Manifest> {
  const root = await readJson(await readText(bytes, file, reading), file, reading);
  const written = root && conform(root, manifestSchema, { ...reading, isPartial: false });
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
    needs: needs.flatMap((need, index) =>
      need ? [{ id: need, node: nearestTo(root, ['needs', index]) }] : [],
    ),
  };
}
