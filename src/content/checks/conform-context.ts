import type { Located } from '../../formats/located.ts';
import type { WorkBudget } from '../../formats/work-budget.ts';
import type { Report } from '../report.ts';
import type { Referent } from '../schemas/fields.ts';

/** One entry's way through its schema. */
export interface ConformContext {
  report: Report;
  budget: WorkBudget;
  id?: string;
  /** It patches or extends something that cannot be seen, so what it lacks is no fault. */
  isPartial: boolean;
  /** Checks a name, and gives its proper spelling. */
  follow?(to: Referent, name: string, node: Located, mayBeDisabled?: boolean): string;
  /** Merging is still to come, so a `false` that removes a field has yet to do its work. */
  keepsRemovals?: boolean;
  /** Set on the way, if a required field is missing. */
  lacksFields?: boolean;
}

export type Written = Record<string, unknown>;
