import { computed, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Written } from '../content/checks/conform-context.ts';
import type { Content } from '../content/content.ts';
import type { Address, EntryLists } from '../content/editing/entry-lists.ts';
import { Library } from '../content/editing/library.ts';
import { type Path, withValue } from '../content/editing/values.ts';
import type { Kind } from '../content/kinds.ts';
import type { PackSource } from '../content/pack-source.ts';
import { type Problem, problemWithPack } from '../content/problem.ts';
import type { Referent } from '../content/schemas/fields.ts';
import { Comparison } from './balance/comparison.ts';
import { checkDraft, type DraftCheck, type Finding } from './draft/check.ts';
import { type Draft, isSamePack, MANIFEST_FILE } from './draft/draft.ts';
import { withField } from './draft/edits.ts';
import { History } from './draft/history.ts';
import { oversightsIn } from './draft/oversights.ts';
import { picturesOf } from './draft/pictures.ts';
import { withTypedJson } from './draft/typed-json.ts';
import { readEntry } from './entries/entry-json.ts';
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
  /** Makes it a question. `action` is the id of the answer that goes ahead. */
  offer?: { action: string; accept(): void };
}

/** All that the workshop's tabs share. */
export class Workshop {
  readonly shipped: Shipped;
  readonly history: History<Draft>;
  /** The latest that is known, which may be of the draft a moment ago. */
  readonly verdict: Signal<DraftCheck>;
  readonly comparison = new Comparison();

  readonly tab = signal<Tab>('entries');
  readonly kind = signal<Kind>('monsters');
  readonly selected = signal<Address | null>(null);
  /** The field to bring into view. It is a new object each time, so that the same one can be asked for again. */
  readonly sought = signal<{ field: Path } | null>(null);
  readonly selectedPicture = signal<string | null>(null);
  readonly trial = signal<{ plan: TrialPlan; content: Content } | null>(null);
  readonly alert = signal<Alert | null>(null);
  /** The tools' own settings, which outlive their tabs. */
  readonly kept = signal<Readonly<Record<string, unknown>>>({});

  readonly library = computed(() => new Library(this.shipped.lists, this.draft));
  private readonly assets = computed(() => this.draft.assets);
  readonly pictures = computed(() => picturesOf(this.shipped.content, this.assets.value));
  /** With the problems that loading finds. */
  private checking: { draft: Draft; loaded: Promise<DraftCheck> };
  private reading = Promise.resolve();

  constructor(shipped: Shipped, loaded: DraftCheck) {
    this.shipped = shipped;
    this.history = new History(loaded.draft);
    this.checking = { draft: loaded.draft, loaded: Promise.resolve(loaded) };
    this.verdict = signal(this.verdictOn(loaded.draft, loaded));
  }

  get draft(): Draft {
    return this.history.present.value;
  }

  /** The verdict on the draft as it is now. */
  async check(): Promise<DraftCheck> {
    const { draft } = this;
    if (!isSamePack(this.checking.draft, draft))
      this.checking = { draft, loaded: checkDraft(this.shipped.sources, draft) };

    const verdict = this.verdictOn(draft, await this.checking.loaded);
    if (draft === this.draft) this.verdict.value = verdict;
    return verdict;
  }

  private verdictOn(draft: Draft, { content, findings }: DraftCheck): DraftCheck {
    const oversights = oversightsIn(draft, new Library(this.shipped.lists, draft));
    return { draft, content, findings: [...findings, ...oversights] };
  }

  setField(address: Address, path: Path, value: unknown, how?: 'typing'): void {
    const card = this.library.value.find(address);
    const gesture = how && [address.kind, address.id, ...path].join(' ');
    if (card) this.history.change(withField(this.draft, card, path, value), gesture);
  }

  setPackField(path: Path, value: unknown, how?: 'typing'): void {
    const manifest = withValue(this.draft.manifest, path, value) as Written;
    this.history.change({ ...this.draft, manifest }, how && ['pack', ...path].join(' '));
  }

  /** Reading takes time, so each text waits for the one before it. */
  typeJson(address: Address, text: string): Promise<void> {
    this.reading = this.reading.then(async () => {
      const read = await readEntry(address, text).catch(() => undefined);
      const card = this.library.value.find(address);
      const draft = card ? withTypedJson(this.draft, card, text, read?.own) : this.draft;

      if (draft !== this.draft) this.history.change(draft, `json ${address.kind} ${address.id}`);
    });
    return this.reading;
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

  show(tab: Tab): void {
    this.history.endGesture();
    this.tab.value = tab;
  }

  open({ kind, id }: Address): void {
    this.show('entries');
    this.kind.value = kind;
    this.selected.value = { kind, id };
  }

  jumpTo({ entry, field, file }: Finding): void {
    if (entry) this.open(entry);
    else this.show(file === MANIFEST_FILE || file === '' ? 'publish' : 'pictures');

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

/** As `useState`, but the value is still there when its tab is opened again. */
export function useKept<T>(name: string, first: T): [T, (value: T) => void] {
  const { kept } = useWorkshop();
  const keep = (value: T) => {
    kept.value = { ...kept.value, [name]: value };
  };
  return [(kept.value[name] as T | undefined) ?? first, keep];
}
