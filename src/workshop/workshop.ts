import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../content/content.ts';
import type { Address, EntryLists } from '../content/editing/entry-lists.ts';
import { Library } from '../content/editing/library.ts';
import type { Path } from '../content/editing/values.ts';
import type { Kind } from '../content/kinds.ts';
import type { PackSource } from '../content/pack-source.ts';
import { type Problem, problemWithPack } from '../content/problem.ts';
import type { Referent } from '../content/schemas/fields.ts';
import { Comparison } from './balance/comparison.ts';
import { checkDraft, type DraftCheck, type Finding } from './draft/check.ts';
import { type Draft, MANIFEST_FILE } from './draft/draft.ts';
import { History } from './draft/history.ts';
import { picturesOf } from './draft/pictures.ts';
import type { TrialPlan } from './trial/trial.ts';

export type Tab = 'entries' | 'pictures' | 'mazes' | 'play' | 'balance' | 'publish';

export interface Shipped {
  sources: readonly PackSource[];
  content: Content;
  lists: readonly EntryLists[];
}

/** Something to tell the designer at once. `message` is the id of its title. */
interface Alert {
  message: string;
  problems: readonly (Problem | Finding)[];
}

/** All that the workshop's tabs share. */
export class Workshop {
  readonly shipped: Shipped;
  readonly history: History<Draft>;
  /** The latest that is known, which may be of the draft a moment ago. */
  readonly verdict;
  readonly comparison = new Comparison();

  readonly tab = signal<Tab>('entries');
  readonly kind = signal<Kind>('monsters');
  readonly selected = signal<Address | null>(null);
  /** The field to bring into view. It is a new object each time, so that the same one can be asked for again. */
  readonly sought = signal<{ field: Path } | null>(null);
  readonly selectedPicture = signal<string | null>(null);
  readonly trial = signal<{ plan: TrialPlan; content: Content } | null>(null);
  readonly alert = signal<Alert | null>(null);

  readonly library = computed(() => new Library(this.shipped.lists, this.draft));
  private readonly assets = computed(() => this.draft.assets);
  readonly pictures = computed(() => picturesOf(this.shipped.content, this.assets.value));
  private checking: { draft: Draft; verdict: Promise<DraftCheck> } | undefined;

  constructor(shipped: Shipped, verdict: DraftCheck) {
    this.shipped = shipped;
    this.history = new History(verdict.draft);
    this.verdict = signal(verdict);
  }

  get draft(): Draft {
    return this.history.present.value;
  }

  /** The verdict on the draft as it is now. */
  async check(): Promise<DraftCheck> {
    const { draft } = this;
    if (this.checking?.draft !== draft)
      this.checking = { draft, verdict: checkDraft(this.shipped.sources, draft) };

    const verdict = await this.checking.verdict;
    if (draft === this.draft) this.verdict.value = verdict;
    return verdict;
  }

  /** The game with the draft in it. If there is none, the designer is shown why. */
  async playable(): Promise<Content | null> {
    const { content, findings } = await this.check();
    if (!content) this.alert.value = { message: 'workshop-alert-errors', problems: findings };
    return content;
  }

  async play(plan: TrialPlan): Promise<void> {
    const content = await this.playable();
    if (content) this.trial.value = { plan, content };
  }

  fail(error: unknown): void {
    this.alert.value = { message: 'workshop-alert-failed', problems: [problemWithPack('', error)] };
  }

  open({ kind, id }: Address): void {
    this.tab.value = 'entries';
    this.kind.value = kind;
    this.selected.value = { kind, id };
  }

  jumpTo({ entry, field, file }: Finding): void {
    if (entry) this.open(entry);
    else this.tab.value = file === MANIFEST_FILE || file === '' ? 'publish' : 'pictures';

    if (this.tab.value === 'pictures') this.selectedPicture.value = file;
    else this.sought.value = { field };
  }

  /** All that a reference can be set to. */
  namesOf(to: Referent): string[] {
    const { sprites, spriteFolders, tilesets } = this.pictures.value;

    if (to === 'sprites') return [...new Set([...sprites.keys(), ...spriteFolders.keys()])];
    if (to === 'tilesets') return [...tilesets].map(([name, [file]]) => file?.path.split('/')[1] ?? name);
    return this.library.value.all(to).flatMap(({ id, status }) => (status === 'disabled' ? [] : id));
  }
}

export const WorkshopContext = createContext<Workshop | null>(null);

export function useWorkshop(): Workshop {
  const workshop = useContext(WorkshopContext);
  if (!workshop) throw new Error('This component must be inside the workshop.');
  return workshop;
}
