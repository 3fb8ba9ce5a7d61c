import { withCommas } from '../formats/limits.ts';
import { type Located, quoted } from '../formats/located.ts';
import { type Shape, type ShapeOf, shapeOf } from './shape.ts';

/** What a field takes, to follow "must be". */
export function describeExpected(shape: Shape): string {
  switch (shape.type) {
    case 'number':
      return `${shape.isWhole ? 'a whole number' : 'a number'}${rangeOf(shape)}`;
    case 'text':
      return shape.pattern ?? (shape.refersTo ? `a name from the ${shape.refersTo}` : 'text');
    case 'choice':
      return `one of ${shape.options.join(', ')}`;
    case 'flag':
      return 'true or false';
    case 'list':
      return `a list${lengthOf(shape)}`;
    case 'either':
      return shape.options.map((option) => describeExpected(shapeOf(option))).join(' or ');
    case 'other':
      return 'a value';
    default:
      return 'an object';
  }
}

/** What was written instead, to follow "but it is". */
export function describeValue({ value }: Located): string {
  if (value instanceof Map) return 'an object';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value !== 'string') return String(value);

  return value.trim() === '' ? 'empty' : quoted(value);
}

/** How a message starts when it is about this value. */
export function describeField({ key, parent }: Located): string {
  if (typeof key === 'string') return quoted(key);
  if (key === undefined) return 'This';

  return `Item ${key + 1}${typeof parent?.key === 'string' ? ` of ${quoted(parent.key)}` : ''}`;
}

function rangeOf({ least, most, excludesLeast }: ShapeOf<'number'>): string {
  const [low, high] = [withCommas(least), withCommas(most)];
  const hasMost = Number.isFinite(most);

  if (excludesLeast) return hasMost ? ` above ${low} and at most ${high}` : ` above ${low}`;
  if (!Number.isFinite(least)) return hasMost ? ` of at most ${high}` : '';
  return hasMost ? ` from ${low} to ${high}` : ` of at least ${low}`;
}

function lengthOf({ least, most }: ShapeOf<'list'>): string {
  if (least === most) return ` of ${least}`;
  if (!Number.isFinite(most)) return least > 0 ? ` of at least ${least}` : '';

  return least > 0 ? ` of ${least} to ${most}` : ` of at most ${most}`;
}
