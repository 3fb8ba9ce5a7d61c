import { isObject, optionFor, valueAt } from '../../content/editing/values.ts';
import { type Field, fieldsOf, type Schema, type ShapeOf, shapeOf } from '../../content/shape.ts';
import { foldKey } from '../../formats/located.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { Glyph } from '../shell/controls.tsx';
import { FieldGroup, FieldRow, FindingsAt, isInList } from './field-row.tsx';
import { type FieldProps, useForm } from './form-model.ts';
import { AddButton, AddItem, ItemTools, type ListProps, useBlanks } from './list-parts.tsx';
import { Choice, Scalar } from './scalars.tsx';
import { useWords } from './words.ts';

/** `false` is how a patch takes an optional field away. */
function isAbsent(schema: Schema, value: unknown): boolean {
  return value === undefined || (value === false && shapeOf(schema).type !== 'flag');
}

/** The fields of an object. Below the top, those that are optional and unset wait in a menu. */
export function Fields({ schema, value, path, omit = [] }: FieldProps & { omit?: readonly string[] }) {
  const table = fieldsOf(schema);
  const fields = [...table.values()].filter(({ name }) => !omit.includes(name));
  const unknownKeys = Object.keys(isObject(value) ? value : {}).filter(
    (key) => !table.has(foldKey(key)) && !omit.includes(key),
  );

  const isSparse = path.length > 0 && fields.every(({ schema }) => isOptional(schema));
  const waiting = fields.filter((field) => isSparse && isAbsent(field.schema, valueAt(value, [field.name])));
  const shown = fields.filter((field) => !waiting.includes(field));

  return (
    <>
      {shown.map(({ name, schema }) => (
        <AnyField key={name} schema={schema} value={valueAt(value, [name])} path={[...path, name]} />
      ))}
      {unknownKeys.map((key) => (
        <UnknownField key={key} value={valueAt(value, [key])} path={[...path, key]} />
      ))}
      {waiting.length > 0 && <FieldMenu fields={waiting} path={path} />}
    </>
  );
}

function isOptional(schema: Schema): boolean {
  const { isRequired, fallback } = shapeOf(schema);
  return !isRequired && fallback === undefined;
}

/** Adds a field, or brings back an inherited one that was taken away. */
function useAdder(): (schema: Schema, path: FieldProps['path']) => void {
  const form = useForm();
  const blank = useBlanks();

  return (schema, path) => {
    const wasTakenAway = valueAt(form.own, path) === false && valueAt(form.beneath, path);
    form.change(path, wasTakenAway ? undefined : blank(schema));
  };
}

function FieldMenu({ fields, path }: { fields: readonly Field[]; path: FieldProps['path'] }) {
  const text = useText();
  const words = useWords();
  const add = useAdder();

  function addChosen({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const field = fields.find(({ name }) => name === menu.value);
    menu.value = '';
    if (field) add(field.schema, [...path, field.name]);
  }

  // In a list, every item would repeat the whole row of buttons.
  if (isInList(path)) {
    return (
      <p class="field-menu">
        <select
          class="offer"
          aria-label={text.say('workshop-add-to', { name: words.name(path) })}
          onChange={addChosen}
        >
          <option value="">{text.say('workshop-add')}</option>
          {fields.map(({ name, schema }) => (
            <option key={name} value={name} title={words.help(schema)}>
              {words.name([...path, name])}
            </option>
          ))}
        </select>
      </p>
    );
  }

  return (
    <p class="field-menu">
      {fields.map(({ name, schema }) => (
        <button
          key={name}
          type="button"
          class="offer"
          title={words.help(schema)}
          aria-label={text.say('workshop-add-to', { name: words.name([...path, name]) })}
          onClick={() => add(schema, [...path, name])}
        >
          + {words.name([...path, name])}
        </button>
      ))}
    </p>
  );
}

/** A key that the schema does not know. */
function UnknownField({ value, path }: Omit<FieldProps, 'schema'>) {
  const form = useForm();
  const text = useText();
  const name = String(path.at(-1));

  return (
    <div class="field-row" data-path={path.join('.')}>
      <span class="field-name">{name}</span>
      <div class="field-control">
        <span class="clipped muted">{JSON.stringify(value)}</span>
        <Glyph
          shape="remove"
          label={text.say('workshop-remove', { name })}
          onClick={() => form.change(path, undefined)}
        />
      </div>
      <FindingsAt path={path} />
    </div>
  );
}

function AnyField(field: FieldProps) {
  const add = useAdder();
  const { schema, path } = field;
  const shape = shapeOf(schema);
  const value = isAbsent(schema, field.value) ? undefined : field.value;
  const adder = value === undefined && isOptional(schema) && (
    <AddButton path={path} onClick={() => add(schema, path)} />
  );

  if (shape.type === 'list') {
    const list = { shape, path, items: Array.isArray(value) ? value : [] };

    return shape.items.length > 1 ? (
      <FieldRow {...field}>{adder || <Tuple {...list} />}</FieldRow>
    ) : (
      <FieldGroup {...field} control={<AddItem {...list} />}>
        <Items {...list} />
      </FieldGroup>
    );
  }

  if (shape.type === 'object' || shape.type === 'variant') {
    return (
      <FieldGroup {...field} control={adder}>
        {!adder && <Composite schema={schema} value={value} path={path} />}
      </FieldGroup>
    );
  }

  return (
    <FieldRow {...field}>
      <Scalar schema={schema} value={value} path={path} />
    </FieldRow>
  );
}

function Composite(field: FieldProps) {
  const shape = shapeOf(field.schema);
  return shape.type === 'variant' ? <Variant {...field} shape={shape} /> : <Fields {...field} />;
}

function Variant({ schema, shape, value, path }: FieldProps & { shape: ShapeOf<'variant'> }) {
  const words = useWords();
  const form = useForm();
  const blank = useBlanks();
  const option = optionFor(schema, value);
  const tagPath = [...path, shape.tag];

  return (
    <>
      <div class="field-row" data-path={tagPath.join('.')}>
        <span class="field-name">{words.name(tagPath)}</span>
        <div class="field-control">
          <Choice
            options={[...shape.options.values()].map(({ name }) => name)}
            value={valueAt(value, [shape.tag])}
            label={words.name(tagPath)}
            wordFor={(tag) => words.choice(tagPath, tag)}
            change={(tag) => form.change(path, blank(optionFor(schema, { [shape.tag]: tag })))}
          />
        </div>
        <p class="field-about">{words.help(option)}</p>
        <FindingsAt path={tagPath} />
      </div>
      {option !== schema && <Fields schema={option} value={value} path={path} omit={[shape.tag]} />}
    </>
  );
}

function Tuple({ shape, items, path }: ListProps) {
  return (
    <>
      {shape.items.map((schema, index) => (
        <span key={index} class="tuple-item">
          <Scalar schema={schema} value={items[index]} path={[...path, index]} />
          <FindingsAt path={[...path, index]} />
        </span>
      ))}
    </>
  );
}

function Items(list: ListProps) {
  const [schema] = list.shape.items;
  if (!schema) return null;

  return (
    <ol class="items">
      {list.items.map((value, index) => {
        const path = [...list.path, index];
        const option = shapeOf(schema).type === 'either' ? optionFor(schema, value) : schema;
        const isComposite = 'fields' in shapeOf(option);

        return (
          <li key={index} class={isComposite ? 'item-box' : 'item-line'} data-path={path.join('.')}>
            {isComposite ? (
              <div class="grows">
                <Composite schema={option} value={value} path={path} />
              </div>
            ) : (
              <>
                <Scalar schema={option} value={value} path={path} />
                <Expander schema={schema} value={value} path={path} />
              </>
            )}
            <ItemTools {...list} index={index} />
            <FindingsAt path={path} />
          </li>
        );
      })}
    </ol>
  );
}

/** Turns a bare id into its longer form, which has room for a weight and floors. */
function Expander({ schema, value, path }: FieldProps) {
  const form = useForm();
  const text = useText();
  const words = useWords();
  if (!fieldsOf(optionFor(schema, {})).has('id')) return null;

  return (
    <Button class="small" title={words.name(path)} onClick={() => form.change(path, { id: value })}>
      {text.say('workshop-details')}
    </Button>
  );
}
