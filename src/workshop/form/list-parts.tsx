import { useState } from 'preact/hooks';
import type { Path } from '../../content/editing/values.ts';
import { type Schema, type ShapeOf, shapeOf } from '../../content/shape.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { blankOf } from '../draft/blanks.ts';
import { Glyph } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';
import { useForm } from './form-model.ts';
import { Picker } from './picker.tsx';
import { useWords } from './words.ts';

export interface ListProps {
  shape: ShapeOf<'list'>;
  items: readonly unknown[];
  path: Path;
}

export function useBlanks(): (schema: Schema) => unknown {
  const workshop = useWorkshop();
  return (schema) => blankOf(schema, (to) => workshop.namesOf(to)[0]);
}

export function AddButton({ path, onClick }: { path: Path; onClick(): void }) {
  const text = useText();
  const words = useWords();

  return (
    <Button
      class="small"
      aria-label={text.say('workshop-add-to', { name: words.name(path) })}
      onClick={onClick}
    >
      {text.say('workshop-add')}
    </Button>
  );
}

/** For a list of names, it asks which one at once. */
export function AddItem({ shape, items, path }: ListProps) {
  const words = useWords();
  const form = useForm();
  const blank = useBlanks();
  const [isPicking, setPicking] = useState(false);
  const [schema] = shape.items;
  if (!schema || items.length >= shape.most) return null;

  const item = shapeOf(schema);
  const simplest = item.type === 'either' ? shapeOf(item.options[0] ?? schema) : item;
  const to = simplest.type === 'text' ? simplest.refersTo : undefined;
  const add = (value: unknown) => form.change(path, [...items, value]);

  return (
    <>
      <AddButton path={path} onClick={() => (to ? setPicking(true) : add(blank(schema)))} />
      {to && isPicking && (
        <Picker to={to} title={words.name(path)} onPick={add} onClose={() => setPicking(false)} />
      )}
    </>
  );
}

export function ItemTools({ shape, items, path, index }: ListProps & { index: number }) {
  const form = useForm();
  const text = useText();
  const words = useWords();
  const name = words.name([...path, index]);
  const raised = () => items.toSpliced(index - 1, 2, items[index], items[index - 1]);

  return (
    <span class="item-tools">
      {index > 0 && (
        <Glyph
          shape="up"
          label={text.say('workshop-raise', { name })}
          onClick={() => form.change(path, raised())}
        />
      )}
      {items.length > shape.least && (
        <Glyph
          shape="remove"
          label={text.say('workshop-remove', { name })}
          onClick={() => form.change([...path, index], undefined)}
        />
      )}
    </span>
  );
}
