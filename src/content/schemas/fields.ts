import * as z from 'zod/mini';
import type { Kind } from '../kinds.ts';

/** What a text field names: an entry of some kind, or a picture in a pack. */
export type Referent = Kind | 'sprites' | 'tilesets';

/** The fields that name something else. The validator follows every one of them. */
export const references = z.registry<{ to: Referent; mayBeDisabled?: boolean }>();

/** The description goes into the published JSON Schema, so it is written for designers. */
export function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  // A schema that serves two fields has a description for each, whichever of them loads first.
  const own = z.globalRegistry.has(schema) ? schema.clone() : schema;

  z.globalRegistry.add(own, { description });
  return own;
}

export function number(least: number, most: number, description: string) {
  return described(z.number().check(z.gte(least), z.lte(most)), description);
}

export function whole(least: number, most: number, description: string) {
  return described(z.int().check(z.gte(least), z.lte(most)), description);
}

export function positive(most: number, description: string) {
  return described(z.number().check(z.gt(0), z.lte(most)), description);
}

export function share(description: string) {
  return number(0, 1, description);
}

export function seconds(description: string) {
  return number(0, 3600, `${description} In seconds.`);
}

export function text(description: string) {
  return described(z.string().check(z.minLength(1)), description);
}

export function flag(description: string) {
  return described(z.boolean(), description);
}

export function colour(description: string) {
  return described(z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, 'a colour such as "#ffcc66"')), description);
}

export function oneOf<const T extends readonly string[]>(options: T, description: string) {
  return described(z.enum(options), description);
}

export function reference(to: Referent, description: string) {
  const schema = text(description);
  references.add(schema, { to });
  return schema;
}

/** A reference that lets a later pack disable what it names. */
export function softReference(to: Kind, description: string) {
  const schema = text(description);
  references.add(schema, { to, mayBeDisabled: true });
  return schema;
}

/** A list that may be left out, and is then empty. */
export function list<T extends z.ZodMiniType>(item: T, description: string) {
  return z._default(described(z.array(item), description), () => []);
}

export function orElse<T extends z.ZodMiniType>(fallback: z.util.NoUndefined<z.output<T>>, schema: T) {
  return z._default(schema, fallback);
}

export function id() {
  return text('The name that other entries and later packs know this entry by.');
}

export function weight() {
  return orElse(1, positive(1_000_000, 'How likely it is, against the weights of the others.'));
}

/** A list to draw from at random, whose entries are a bare id or an id with a weight and floors. */
export function drawList(to: Kind, description: string) {
  const floor = () => whole(1, 1_000_000, 'A floor, counted from 1.');
  const detailed = z.object({
    id: reference(to, 'What is drawn.'),
    floors: z.optional(described(z.tuple([floor(), floor()]), 'The first and last floor that it is on.')),
    weight: weight(),
  });
  return described(
    z.array(z.union([reference(to, 'What is drawn, on every floor.'), detailed])),
    description,
  );
}

export type DrawList = z.output<ReturnType<typeof drawList>>;
