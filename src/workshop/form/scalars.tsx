import { useState } from 'preact/hooks';
import { valueAt } from '../../content/editing/values.ts';
import { describeExpected } from '../../content/expectation.ts';
import { type ShapeOf, shapeOf } from '../../content/shape.ts';
import { clamp } from '../../core/numbers.ts';
import { useText } from '../../ui/kit/text.ts';
import { type FieldProps, useForm } from './form-model.ts';
import { Reference } from './picker.tsx';
import { typedNumber } from './typed-number.ts';
import { useWords } from './words.ts';

const COLOUR = /^#[0-9a-f]{6}$/i;

/** A greater limit only guards the engine, and says nothing of what is sensible. */
const TELLING_LIMIT = 255;

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Beyond these, a sum such as 1.1 - 1 shows its rounding error. */
const EXACT_DIGITS = 12;

/** Fields that hold sentences, and so need room. */
const PROSE = ['description', 'rule', 'text'];

/** A control for a number, text, choice, flag or reference. One with no value shows its default. */
export function Scalar({ schema, value: given, path }: FieldProps) {
  const words = useWords();
  const form = useForm();
  const shape = shapeOf(schema);
  const value = given ?? shape.fallback;
  const label = words.name(path);
  const change = (next: unknown) => form.change(path, next);

  if (shape.type === 'number') return <NumberBox shape={shape} value={value} path={path} />;
  if (shape.type === 'flag')
    return (
      <Flag isOptional={shape.fallback === undefined && !shape.isRequired} {...{ value, label, change }} />
    );
  if (shape.type === 'choice')
    return (
      <Choice
        options={shape.options}
        wordFor={(option) => words.choice(path, option)}
        {...{ value, label, change }}
      />
    );

  if (shape.type === 'text' && shape.refersTo) {
    return (
      <Reference
        to={shape.refersTo}
        value={typeof value === 'string' ? value : ''}
        label={label}
        onChange={change}
      />
    );
  }
  return <TextBox schema={schema} value={value} path={path} />;
}

interface ControlProps {
  value: unknown;
  label: string;
  change(value: unknown): void;
}

interface ChoiceProps extends ControlProps {
  options: readonly string[];
  wordFor?(option: string): string;
}

export function Choice({ options, wordFor = String, value, label, change }: ChoiceProps) {
  const chosen = typeof value === 'string' ? value : '';

  return (
    <select
      class="field"
      aria-label={label}
      value={chosen}
      onChange={(event) => change(event.currentTarget.value)}
    >
      {!options.includes(chosen) && (
        <option value={chosen} disabled>
          {chosen || '-'}
        </option>
      )}
      {options.map((option) => (
        <option key={option} value={option}>
          {wordFor(option)}
        </option>
      ))}
    </select>
  );
}

/** For a condition, "no" and "either way" differ, so a tick box will not do. */
function Flag({ isOptional, value, label, change }: ControlProps & { isOptional: boolean }) {
  const text = useText();
  const [yes, no] = [text.say('workshop-yes'), text.say('workshop-no')];

  if (isOptional) {
    const shown = value === undefined ? '' : value ? yes : no;
    return <Choice options={[yes, no]} value={shown} label={label} change={(word) => change(word === yes)} />;
  }
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={value === true}
      onChange={(event) => change(event.currentTarget.checked)}
    />
  );
}

/** A text box, because a browser's own number box drops the comma of `1,5` without a word. */
function NumberBox({ shape, value, path }: Omit<FieldProps, 'schema'> & { shape: ShapeOf<'number'> }) {
  const form = useForm();
  const text = useText();
  const words = useWords();
  // "1.0" on the way to "1.05" is the number 1, and must not be rewritten under the designer's fingers.
  const [typed, setTyped] = useState<{ text: string; value: unknown } | null>(null);
  const { least, most, excludesLeast } = shape;
  const range = `${excludesLeast ? 'above' : 'from'}${most <= TELLING_LIMIT ? '-to' : ''}`;

  function type(text: string) {
    const isEmpty = text.trim() === '';
    const meant = isEmpty ? value : typedNumber(text, shape);

    setTyped({ text, value: meant });
    if (!isEmpty) form.change(path, meant, 'typing');
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step || typeof value !== 'number') return;

    event.preventDefault();
    type(String(clamp(Number((value + step).toPrecision(EXACT_DIGITS)), least, most)));
  }

  function onBlur() {
    if (typed?.text.trim() === '' && typeof path.at(-1) === 'string') form.change(path, undefined);
    setTyped(null);
  }

  return (
    <>
      <input
        class="field number"
        inputMode={least < 0 ? 'text' : 'decimal'}
        aria-label={words.name(path)}
        title={words.problem(describeExpected(shape))}
        value={typed && typed.value === value ? typed.text : String(value ?? '')}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      <span class="range">{text.say(`workshop-range-${range}`, { least, most })}</span>
    </>
  );
}

function TextBox({ schema, value, path }: FieldProps) {
  const words = useWords();
  const form = useForm();
  const shape = shapeOf(schema);
  const shown = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const isColour = shape.type === 'text' && shape.pattern?.includes('colour');

  function type(text: string) {
    const saysNothing = text === '' && !shape.isRequired && valueAt(form.beneath, path) === undefined;
    form.change(path, saysNothing ? undefined : text, 'typing');
  }

  if (PROSE.includes(String(path.at(-1)))) {
    return (
      <textarea
        class="field wide prose"
        aria-label={words.name(path)}
        value={shown}
        onInput={(event) => type(event.currentTarget.value)}
      />
    );
  }

  return (
    <>
      <input
        class="field wide"
        aria-label={words.name(path)}
        spellcheck={false}
        value={shown}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {isColour && (
        <input
          type="color"
          aria-label={words.help(schema)}
          value={COLOUR.test(shown) ? shown : '#000000'}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
    </>
  );
}
