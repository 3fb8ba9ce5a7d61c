import type { ComponentChildren } from 'preact';
import { isSame, type Path, valueAt } from '../../content/editing/values.ts';
import { shapeOf } from '../../content/shape.ts';
import { useText } from '../../ui/kit/text.ts';
import type { Finding } from '../draft/check.ts';
import { Glyph } from '../shell/controls.tsx';
import { type FieldProps, type FormModel, useForm } from './form-model.ts';
import { useWords } from './words.ts';

/** A list is replaced whole, so what is inside one has no origin of its own. */
export function isInList(path: Path): boolean {
  return path.some((step) => typeof step === 'number');
}

function originOf(
  { own }: FormModel,
  { path, value }: FieldProps,
): 'own' | 'inherited' | 'default' | 'listed' {
  if (isInList(path)) return value === undefined ? 'default' : 'listed';
  if (valueAt(own, path) !== undefined) return 'own';
  return value === undefined ? 'default' : 'inherited';
}

export function Findings({ findings }: { findings: readonly Finding[] }) {
  const words = useWords();
  return (
    <>
      {findings.map(({ severity, message }) => (
        <p key={message} class={`finding severity-${severity}`}>
          {words.problem(message)}
        </p>
      ))}
    </>
  );
}

export function FindingsAt({ path }: { path: Path }) {
  return <Findings findings={useForm().findings.filter(({ field }) => isSame(field, path))} />;
}

/** Gives a field back to what lies beneath, or takes an optional one away. */
function Eraser({ schema, value, path }: FieldProps) {
  const form = useForm();
  const text = useText();
  const words = useWords();
  const shape = shapeOf(schema);
  const name = words.name(path);
  const beneath = isInList(path) ? undefined : valueAt(form.beneath, path);
  const isOwn = valueAt(form.own, path) !== undefined;

  if (beneath === undefined) {
    const canGo = value !== undefined && !shape.isRequired && (isOwn || isInList(path));
    const label = text.say('workshop-remove', { name });
    return canGo ? <Glyph shape="remove" label={label} onClick={() => form.change(path, undefined)} /> : null;
  }

  if (isOwn) {
    const label = text.say('workshop-revert-field', {
      name,
      value: typeof beneath === 'object' ? '…' : String(beneath),
    });
    return <Glyph shape="undo" label={label} onClick={() => form.change(path, undefined)} />;
  }

  const canGo = beneath !== false && !shape.isRequired && shape.type !== 'number' && shape.type !== 'flag';
  const label = text.say('workshop-remove', { name });
  return canGo ? <Glyph shape="remove" label={label} onClick={() => form.change(path, false)} /> : null;
}

/** A field's name, control, description and problems. Its class says where its value comes from. */
export function FieldRow({ children, ...field }: FieldProps & { children: ComponentChildren }) {
  const words = useWords();
  const origin = originOf(useForm(), field);
  const { path, schema } = field;

  return (
    <div class={`field-row origin-${origin}`} data-path={path.join('.')}>
      <span class="field-name" title={path.join('.')}>
        {words.name(path)}
      </span>
      <div class="field-control">
        {children}
        <Eraser {...field} />
      </div>
      <p class="field-about">{words.help(schema)}</p>
      <FindingsAt path={path} />
    </div>
  );
}

/** A field that holds others. `control` stands beside its name. */
export function FieldGroup({
  control,
  children,
  ...field
}: FieldProps & Record<'control' | 'children', ComponentChildren>) {
  const words = useWords();
  const origin = originOf(useForm(), field);
  const { path, schema } = field;

  return (
    <section class={`field-group origin-${origin}`} data-path={path.join('.')}>
      <header>
        <h3>{words.name(path)}</h3>
        {control}
        <Eraser {...field} />
        <p class="field-about">{words.help(schema)}</p>
      </header>
      <FindingsAt path={path} />
      {children}
    </section>
  );
}
