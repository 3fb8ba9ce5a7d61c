import { leastBy } from '../../core/numbers.ts';
import { foldKey } from '../../formats/located.ts';
import { KINDS, type Kind } from '../kinds.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { fieldsOf, shapeOf } from '../shape.ts';

const USUAL_KIND = 'monsters';

export function kindNamed(name: string): Kind | undefined {
  const folded = foldKey(name);
  return KINDS.find((kind) => foldKey(kind) === folded);
}

/** The kind that knows the most of these folded keys, and of those the one that misses the fewest. */
export function kindWithKeys(keys: ReadonlySet<string>): Kind {
  const misfit = (kind: Kind) => {
    const fields = [...fieldsOf(SCHEMAS[kind])];
    const known = fields.filter(([key]) => keys.has(key)).length;
    const missed = fields.filter(([key, { schema }]) => !keys.has(key) && shapeOf(schema).isRequired).length;

    // A patch misses most fields of any kind, and is most often of monsters.
    const isLikely = missed === 0 ? 2 : Number(kind === USUAL_KIND);
    return -(known * 3 + isLikely);
  };

  return leastBy(KINDS, misfit) ?? USUAL_KIND;
}
