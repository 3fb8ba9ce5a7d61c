import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Written } from '../../content/checks/conform-context.ts';
import type { Path } from '../../content/editing/values.ts';
import type { Schema } from '../../content/shape.ts';
import type { Finding } from '../draft/check.ts';

/** What a form edits. */
export interface FormModel {
  /** What the draft says. */
  own: Written;
  /** What holds where it says nothing. */
  beneath: Written;
  findings: readonly Finding[];
  /** `undefined` gives a field back to what lies beneath, and takes an item out of its list. */
  change(path: Path, value: unknown, how?: 'typing'): void;
}

export interface FieldProps {
  schema: Schema;
  /** It may be anything: JSON and opened packs can say what no control would. */
  value: unknown;
  path: Path;
}

export const FormContext = createContext<FormModel>({ own: {}, beneath: {}, findings: [], change() {} });

export function useForm(): FormModel {
  return useContext(FormContext);
}
