import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Path } from '../../content/editing/values.ts';
import { useWorkshop } from '../workshop.ts';
import { FindingsAt } from './field-row.tsx';
import { FormContext, type FormModel } from './form-model.ts';

/** The row of a field, or else of the nearest one around it that is on show. */
function rowOf(form: HTMLElement, path: Path): HTMLElement {
  const row = form.querySelector<HTMLElement>(`[data-path="${CSS.escape(path.join('.'))}"]`);
  return row ?? (path.length > 0 ? rowOf(form, path.slice(0, -1)) : form);
}

/** Holds fields, and brings one into view when a problem is followed to it. */
export function Form({ model, children }: { model: FormModel; children: ComponentChildren }) {
  const { sought } = useWorkshop();
  const element = useRef<HTMLDivElement>(null);

  useSignalEffect(() => {
    const wanted = sought.value;
    if (!wanted) return;

    // By the next frame, this form has either been replaced or is the one that was meant.
    const frame = requestAnimationFrame(() => {
      const row = element.current && rowOf(element.current, wanted.field);
      row?.scrollIntoView({ block: row === element.current ? 'start' : 'center' });
      row?.querySelector<HTMLElement>('input, textarea, select, button')?.focus({ preventScroll: true });
      sought.value = null;
    });
    return () => cancelAnimationFrame(frame);
  });

  return (
    <FormContext.Provider value={model}>
      <div ref={element} class="form">
        <FindingsAt path={[]} />
        {children}
      </div>
    </FormContext.Provider>
  );
}
