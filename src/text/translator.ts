import { FluentBundle, type FluentFunction, FluentResource } from '@fluent/bundle';
import type { Catalogues } from '../content/content.ts';
import { familiesBegun } from '../game/queries/builds.ts';

export type Variables = Record<string, string | number>;

/** The kinds of entry that have a name for players. */
export type NamedKind =
  | 'types'
  | 'statuses'
  | 'tiles'
  | 'skills'
  | 'items'
  | 'relics'
  | 'families'
  | 'heroes'
  | 'monsters'
  | 'traps'
  | 'events'
  | 'twists'
  | 'prizes'
  | 'elites'
  | 'dungeons'
  | 'upgrades'
  | 'achievements';

export interface Wording {
  language: string;
  /** Fluent messages. A later one patches an earlier one of the same id, attribute by attribute. */
  sources: readonly string[];
  /** What this language's messages may call, such as one that picks a particle to follow a name. */
  functions?: Record<string, FluentFunction>;
}

/** Fluent replaces a message whole, so a pack that only renamed an entry would lose its description. */
function layOver(bundle: FluentBundle, resource: FluentResource): void {
  for (const message of resource.body) {
    const earlier = bundle.getMessage(message.id);

    if (earlier) {
      message.value ??= earlier.value;
      message.attributes = { ...earlier.attributes, ...message.attributes };
    }
    // One at a time, because the earlier one may be in the same file.
    bundle.addResource({ body: [message] }, { allowOverrides: true });
  }
}

/** Release 0.1.0 had these among the game's own messages, where a pack's language file may still word them. */
function formerMessageId(kind: NamedKind, id: string): string | undefined {
  if (kind === 'statuses') return `status-${id}`;
  if (kind !== 'tiles') return undefined;

  return `terrain-${id.replace('lit_brazier', 'litBrazier').replace(/^current_.*/, 'current')}`;
}

function bundleOf({ language, sources, functions }: Wording): FluentBundle {
  // The pixel font has no glyphs for the marks that isolate right-to-left text.
  const bundle = new FluentBundle(language, { useIsolating: false, functions });
  for (const source of sources) layOver(bundle, new FluentResource(source));
  return bundle;
}

/** Turns message ids and content into the player's language. */
export class Translator {
  readonly language: string;
  private readonly bundles: readonly FluentBundle[];
  private readonly content: Catalogues | undefined;

  /** Each wording fills the gaps of those before it. */
  constructor(wordings: readonly Wording[], content?: Catalogues) {
    this.language = wordings[0]?.language ?? 'en';
    this.bundles = wordings.map(bundleOf);
    this.content = content;
  }

  /** A message, or with `id.attribute` one of its attributes. A missing one shows as its id. */
  say(id: string, variables?: Variables): string {
    return this.find(id, variables) ?? id;
  }

  /** For a message that may not exist. */
  find(id: string, variables?: Variables): string | undefined {
    const [messageId = id, attribute] = id.split('.');
    return this.format(messageId, attribute, variables);
  }

  /** The message `<kind>-<id>`, or else the name in the entry's JSON. */
  name(kind: NamedKind, id: string): string {
    const entry = this.content?.[kind].find(id);
    const written = entry && ('displayName' in entry ? entry.displayName : entry.name);
    return this.aboutEntry(kind, id) ?? written ?? id;
  }

  /** The attribute `.description`, or else the entry's own. Empty when there is neither. */
  description(kind: NamedKind, id: string): string {
    const entry = this.content?.[kind].find(id);
    const written = entry && 'description' in entry ? entry.description : undefined;
    return this.aboutEntry(kind, id, 'description') ?? written ?? '';
  }

  /** A monster's attribute `.rule`, or else the entry's own. Empty when there is neither. */
  rule(monster: string): string {
    return this.aboutEntry('monsters', monster, 'rule') ?? this.content?.monsters.find(monster)?.rule ?? '';
  }

  /** Whether a status is good for whoever has it. */
  isHelpful(status: string): boolean {
    return this.content?.statuses.find(status)?.helpful ?? false;
  }

  /** The families that some relics belong to, by name. */
  families(relics: readonly string[]): { family: string; count: number; needed: number }[] {
    const begun = this.content ? familiesBegun(this.content, relics) : [];
    return begun.map(({ family, count }) => ({
      family: this.name('families', family.id),
      count,
      needed: family.bonusAt,
    }));
  }

  /** The attribute `.text` of a text event. */
  eventText(id: string): string {
    return this.format(`events-${id}`, 'text') ?? this.content?.events.find(id)?.text ?? '';
  }

  /** `choice` counts from 0, and its attribute from 1: `.choice-1`. */
  eventChoice(id: string, choice: number): string {
    const written = this.content?.events.find(id)?.choices[choice]?.label;
    return this.format(`events-${id}`, `choice-${choice + 1}`) ?? written ?? '';
  }

  /** The first outcome of the second choice is the attribute `.outcome-2-1`. */
  eventOutcome(id: string, choice: number, outcome: number): string {
    const written = this.content?.events.find(id)?.choices[choice]?.outcomes[outcome]?.text;
    return this.format(`events-${id}`, `outcome-${choice + 1}-${outcome + 1}`) ?? written ?? '';
  }

  /** "Water, Rock and Bug", by the language's own rules. */
  list(items: readonly string[]): string {
    return new Intl.ListFormat(this.language).format(items);
  }

  private aboutEntry(kind: NamedKind, id: string, attribute?: string): string | undefined {
    const former = formerMessageId(kind, id);
    return (former && this.format(former, attribute)) ?? this.format(`${kind}-${id}`, attribute);
  }

  private format(id: string, attribute?: string, variables?: Variables): string | undefined {
    for (const bundle of this.bundles) {
      const message = bundle.getMessage(id);
      const pattern = attribute ? message?.attributes[attribute] : message?.value;
      // Given a list for its errors, Fluent shows a pack's faulty placeable in braces instead of throwing.
      if (pattern) return bundle.formatPattern(pattern, variables, []);
    }
    return undefined;
  }
}
