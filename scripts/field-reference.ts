import { describeExpected } from '../src/content/expectation.ts';
import { KINDS } from '../src/content/kinds.ts';
import { KINDS_WITH_DEFAULT } from '../src/content/merging/inherit.ts';
import { SCHEMAS } from '../src/content/schemas/index.ts';
import { manifestSchema } from '../src/content/schemas/pack.ts';
import { fieldsOf, type Schema, type Shape, type ShapeOf, shapeOf } from '../src/content/shape.ts';

export const FIELD_REFERENCE = new URL('../docs/fields.md', import.meta.url);

const INTRODUCTION = `# Fields

Every field of every kind of entry. \`npm run docs:fields\` writes this page from the schemas in
\`src/content/schemas/\`. [Packs](packs.md) explains the files that entries go in, and the fields \`extends\` and
\`disabled\`, which any entry can have.

\`a.b\` is the field \`b\` of the object \`a\`, and \`a[].b\` is that of each item in the list \`a\`. A field inside an
optional object is required only when the object is there. A patch or an heir need not repeat required fields.`;

/** The objects that come in variants, by their tag. Each is described once, after the kinds. */
type Variants = Map<string, ShapeOf<'variant'>>;

export function fieldReference(): string {
  const variants: Variants = new Map();
  const kinds = KINDS.map((kind) => {
    const note = KINDS_WITH_DEFAULT.includes(kind)
      ? 'What an entry leaves out, it takes from the entry `default`.\n\n'
      : '';
    return `## ${kind}\n\n${note}${tableOf(SCHEMAS[kind], variants)}`;
  });

  const contents = [...KINDS, ...variants.keys()].map((name) => `[${name}](#${name})`).join(' · ');
  const manifest = `## pack.json\n\n${tableOf(manifestSchema, variants)}`;
  const shared = [...variants.values()].flatMap((variant) => sectionsOf(variant, variants));
  return `${[INTRODUCTION, contents, manifest, ...kinds, ...shared].join('\n\n')}\n`;
}

function sectionsOf({ tag, options }: ShapeOf<'variant'>, variants: Variants): string[] {
  const rowsByOption = [...options.values()].map(({ name, schema }) => ({
    heading: `### \`"${tag}": "${name}"\`\n\n${shapeOf(schema).description ?? ''}`,
    rows: rowsOf(schema, '', variants, []).filter((row) => !row.startsWith(`| \`${tag}\` `)),
  }));
  const common =
    rowsByOption[0]?.rows.filter((row) => rowsByOption.every(({ rows }) => rows.includes(row))) ?? [];

  return [
    `## ${tag}\n\nAn object whose \`${tag}\` says which of these it is.`,
    common.length > 0 ? `All of them take:\n\n${table(common)}` : '',
    ...rowsByOption.flatMap(({ heading, rows }) => [
      heading,
      table(rows.filter((row) => !common.includes(row))),
    ]),
  ].filter(Boolean);
}

function tableOf(schema: Schema, variants: Variants): string {
  return table(rowsOf(schema, '', variants, []));
}

function table(rows: readonly string[]): string {
  return rows.length === 0
    ? ''
    : ['| Field | Takes | Default | Meaning |', '|---|---|---|---|', ...rows].join('\n');
}

function rowsOf(schema: Schema, prefix: string, variants: Variants, ancestors: readonly Schema[]): string[] {
  const { core } = shapeOf(schema);
  if (ancestors.includes(core)) return [];

  return [...fieldsOf(schema).values()].flatMap(({ name, schema: inner }) => {
    const shape = shapeOf(inner);
    const meaning = shape.description ?? itemOf(shape)?.description ?? '';
    const cells = [`\`${prefix}${name}\``, takes(shape, variants), defaultOf(shape), meaning];

    const below = objectsIn(shape).flatMap((object) =>
      rowsOf(object, `${prefix}${name}${shape.type === 'list' ? '[]' : ''}.`, variants, [...ancestors, core]),
    );
    return [`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`, ...below];
  });
}

function itemOf(shape: Shape): Shape | undefined {
  const item = shape.type === 'list' ? shape.items[0] : undefined;
  return item && shapeOf(item);
}

function objectsIn(shape: Shape): Schema[] {
  if (shape.type === 'object') return [shape.core];
  if (shape.type === 'either') return shape.options.flatMap((option) => objectsIn(shapeOf(option)));

  const item = itemOf(shape);
  return item ? objectsIn(item) : [];
}

function takes(shape: Shape, variants: Variants): string {
  const item = itemOf(shape);
  if (item) return `${describeExpected(shape)}, each ${takes(item, variants)}`;
  if (shape.type !== 'variant') return describeExpected(shape);

  variants.set(shape.tag, shape);
  return `one [${shape.tag}](#${shape.tag})`;
}

function defaultOf({ isRequired, fallback }: Shape): string {
  if (isRequired) return 'required';
  return fallback === undefined || typeof fallback === 'object' ? '' : `\`${JSON.stringify(fallback)}\``;
}
