import { leastBy } from '../../core/numbers.ts';
import type { Located, SourceFile } from '../../formats/located.ts';
import { stemOf } from '../../formats/paths.ts';
import { knowsKind } from '../format-version.ts';
import { KINDS, type Kind } from '../kinds.ts';
import type { Report } from '../report.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { fieldsOf, shapeOf } from '../shape.ts';
import { kindNamed } from './kind-of.ts';

const USUAL_KIND = 'monsters';

export function guessKindOfList(entries: readonly Located[], file: SourceFile, report: Report): Kind {
  const keys = entries.flatMap(({ value }) => (value instanceof Map ? [...value.keys()] : []));
  return guessKind(new Set(keys), file, report);
}

/** For entries whose file's name is no kind. Some kinds look alike, so an unusual guess is announced. */
export function guessKind(keys: ReadonlySet<string>, file: SourceFile, report: Report): Kind {
  // A newer kind is a candidate only for a file of its name.
  const named = kindNamed(stemOf(file.path));
  if (named && [...keys].every((key) => key === 'id')) return named;

  const kind = kindWithKeys(keys, [
    ...(named ? [named] : []),
    ...KINDS.filter((each) => knowsKind(file, each)),
  ]);
  const message = `This was read as ${kind}, going by its keys. If that is wrong, name the file for its kind.`;

  if (kind !== USUAL_KIND && kind !== named) report.notice({ file }, message);
  return kind;
}

/** The kind that knows the most of these folded keys. Among equals, one that has all that it requires. */
function kindWithKeys(keys: ReadonlySet<string>, kinds: readonly Kind[]): Kind {
  const misfit = (kind: Kind) => {
    const fields = [...fieldsOf(SCHEMAS[kind])];
    const known = fields.filter(([key]) => keys.has(key)).length;
    const missed = fields.filter(([key, { schema }]) => !keys.has(key) && shapeOf(schema).isRequired).length;

    // A patch misses most fields of any kind, and is most often of monsters.
    const isLikely = missed === 0 ? 2 : Number(kind === USUAL_KIND);
    return -(known * 3 + isLikely);
  };

  return leastBy(kinds, misfit) ?? USUAL_KIND;
}
