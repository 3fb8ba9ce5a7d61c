/**
 * For each place in these values, the fields that every object there has. A list's items share one place, unless they
 * differ in `kind` or `type`. Keys that are ids come and go, and so drop out.
 */
export function constantFields(values: Iterable<unknown>): Map<string, string[]> {
  const places = new Map<string, string[]>();

  function visit(value, parent: string) {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
    if (Array.isArray(value)) {
      for (const item of value) visit(item, `${parent}[]`);
      return;
    }

    const variant = [value.type, value.kind].filter((name) => typeof name === 'string');
    const place = variant.length > 0 ? `${parent}(${variant})` : parent;
    const fields = Object.keys(value).filter((field) => value[field] !== undefined);

    places.set(place, places.get(place)?.filter((field) => fields.includes(field)) ?? fields);
    for (const field of fields) visit(value[field], `${place}.${field}`);
  }

  for (const value of values) visit(value, '');
  return places;
}

/** The fields that `wanted` always has, and that some object at the same place in `value` lacks. */
export function missingFields(wanted: Map<string, string[]>, value: unknown): string[] {
  return [...constantFields([value])].flatMap(([place, fields]) =>
    (wanted.get(place) ?? []).filter((field) => !fields.includes(field)).map((field) => `${place}.${field}`),
  );
}
