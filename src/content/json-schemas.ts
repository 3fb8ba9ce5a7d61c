import * as z from 'zod/mini';
import { copyOf } from '../core/copy.ts';
import { FORMAT_VERSION } from './format-version.ts';
import { KINDS, type Kind } from './kinds.ts';
import { text } from './schemas/fields.ts';
import { manifestSchema, writtenSchemaOf } from './schemas/pack.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * The JSON Schemas that editors use to complete and underline a pack's files, by file name: `pack.schema.json`,
 * one such as `monsters.schema.json` for each kind, and `content.schema.json` for a file with any kinds in it.
 */
export function jsonSchemaFiles(): Map<string, JsonSchema> {
  return new Map([
    ['pack.schema.json', describe(z.extend(manifestSchema, { $schema: schemaLink() }))],
    ['content.schema.json', fileSchema(KINDS)],
    ...KINDS.map((kind) => [`${kind}.schema.json`, fileSchema([kind])] as const),
  ]);
}

function schemaLink() {
  return z.optional(text('Where an editor finds this schema.'));
}

function fileSchema(kinds: readonly Kind[]): JsonSchema {
  const listOf = (kind: Kind) =>
    z.optional(z.array(kinds.includes(kind) ? writtenSchemaOf(kind) : z.unknown()));

  const schema = describe(
    z.object({
      $schema: schemaLink(),
      version: z.optional(text(`The version of the file format, which is "${FORMAT_VERSION}".`)),
      ...Object.fromEntries(KINDS.map((kind) => [kind, listOf(kind)])),
    }),
  );

  for (const kind of kinds) {
    const list = schema.properties?.[kind] as JsonSchema;
    const entry = list.items as JsonSchema;
    allowPatching(entry);
    entry.required = ['id'];
  }
  return schema;
}

/** Draft 7 is the newest that editors support in full. */
function describe(schema: z.ZodMiniType): JsonSchema {
  const described = z.toJSONSchema(schema, {
    target: 'draft-07',
    io: 'input',
    override: ({ jsonSchema }) => {
      if (jsonSchema.properties) jsonSchema.additionalProperties = false;
    },
  });

  // zod shares one object between the places that use a schema, and only some of them may be loosened.
  return copyOf(described);
}

/** A patch or an heir may leave out any field, or remove an optional one. A list's items are always whole. */
function allowPatching(schema: JsonSchema): void {
  const { properties = {}, required = [], oneOf } = schema;
  delete schema.required;

  for (const [name, field] of Object.entries(properties as Record<string, JsonSchema>)) {
    allowPatching(field);

    const isRemovable =
      !required.includes(name) && !['boolean', 'number', 'integer'].includes(String(field.type));
    if (isRemovable) properties[name] = { description: field.description, anyOf: [field, { const: false }] };
  }

  if (oneOf) {
    // Without its tag, a patch fits more than one variant.
    for (const variant of oneOf) allowPatching(variant);
    schema.anyOf = oneOf;
    delete schema.oneOf;
  }
}
