import type { ComponentChild } from 'preact';
import type { GameEvent } from '../../../game/events.ts';
import type { Prompt, SeenHero } from '../../../game/perception.ts';
import { couldKill } from '../../../game/queries/prices.ts';
import { lineOf } from '../../../text/event-lines.ts';
import { describePrice } from '../../../text/prices.ts';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { ItemEntry, RelicEntry, SkillEntry } from '../entries.tsx';
import { useRun } from '../run-context.ts';
import { Choices } from './choices.tsx';

interface PromptProps<Kind extends Prompt['kind'] = Prompt['kind']> {
  prompt: Extract<Prompt, { kind: Kind }>;
  hero: SeenHero;
  onChoose(option: number): void;
}

function Story({ event, words }: { event: string; words: string }) {
  return (
    <div class="story">
      <Sprite name={useRun().content.events.get(event).sprite ?? 'shrine'} size={48} />
      <p>{words}</p>
    </div>
  );
}

function Priced({ words, cost, affordable }: { words: ComponentChild; cost: number; affordable: boolean }) {
  const price = useText().say(affordable ? 'prompt-cost' : 'prompt-cannot-pay', { cost });

  return (
    <>
      <span>{words}</span>
      {cost > 0 && <span class="price gold">{price}</span>}
    </>
  );
}

function EventPrompt({ prompt: { event, options }, hero, onChoose }: PromptProps<'event'>) {
  const text = useText();
  const { choices } = useRun().content.events.get(event);

  const faces = choices.map((choice, index) => {
    const affordable = options[index]?.affordable ?? false;
    const price = describePrice(choice, hero, text);
    const face = (
      <span class="entry-words">
        <span>{text.eventChoice(event, index)}</span>
        {price && <span class="fine gold">{affordable ? price : text.say('price-too-high', { price })}</span>}
        {affordable && couldKill(choice, hero) && <span class="tone-bad">{text.say('price-deadly')}</span>}
      </span>
    );
    return { face, disabled: !affordable };
  });

  return (
    <Choices title={text.name('events', event)} options={faces} onChoose={onChoose}>
      <Story event={event} words={text.eventText(event)} />
    </Choices>
  );
}

function WarePrompt({ prompt: { item, price, options }, hero, onChoose }: PromptProps<'ware'>) {
  const text = useText();
  const affordable = options[0]?.affordable ?? false;
  const face = <Priced words={text.say('ware-buy')} cost={price} affordable={price <= hero.gold} />;

  return (
    <Choices
      title={text.say('ware-title')}
      showsBag
      options={[
        { face, disabled: !affordable },
        { face: text.say('ware-leave'), minor: true },
      ]}
      onChoose={onChoose}
    >
      <ItemEntry id={item} />
      {!affordable && price <= hero.gold && <p class="tone-bad">{text.say('ware-bag-full')}</p>}
      <p class="muted">{text.say('ware-purse', { gold: hero.gold })}</p>
    </Choices>
  );
}

function PedestalPrompt({ prompt: { relics, price, options }, hero, onChoose }: PromptProps<'pedestal'>) {
  const text = useText();
  const cards = relics.map((id, index) => {
    const affordable = options[index]?.affordable ?? false;
    const words = <RelicEntry id={id} held={hero.relics} />;
    return { face: <Priced words={words} cost={price} affordable={affordable} />, disabled: !affordable };
  });

  return (
    <Choices
      title={text.say(price > 0 ? 'ware-title' : 'pedestal-title')}
      showsBag
      options={[...cards, { face: text.say(price > 0 ? 'ware-leave' : 'pedestal-leave'), minor: true }]}
      onChoose={onChoose}
    >
      {price > 0 && <p class="muted">{text.say('ware-purse', { gold: hero.gold })}</p>}
    </Choices>
  );
}

function BoonPrompt({ prompt, hero, onChoose }: PromptProps<'boon'>) {
  const text = useText();
  const cards = prompt.boons.map(({ kind, id }) => ({
    face: kind === 'skill' ? <SkillEntry id={id} /> : <RelicEntry id={id} held={hero.relics} />,
  }));
  const redraw =
    hero.redraws > 0 ? [{ face: text.say('boon-redraw', { count: hero.redraws }), minor: true }] : [];

  const options = [...cards, { face: text.say('boon-none'), minor: true }, ...redraw];
  return <Choices title={text.say('boon-title')} options={options} showsBag onChoose={onChoose} />;
}

function ForgetPrompt({ prompt, hero, onChoose }: PromptProps<'forget'>) {
  const text = useText();
  const known = hero.skills.map(({ skill, pp }) => ({ face: <SkillEntry id={skill.id} pp={pp} /> }));

  return (
    <Choices
      title={text.say('forget-title', { skill: text.name('skills', prompt.skill) })}
      showsBag
      options={[...known, { face: text.say('forget-back'), minor: true }]}
      onChoose={onChoose}
    >
      <SkillEntry id={prompt.skill} />
      <p class="muted">{text.say('forget-question')}</p>
    </Choices>
  );
}

export function OpenPrompt({ prompt, ...rest }: PromptProps) {
  if (prompt.kind === 'event') return <EventPrompt key={prompt.event} prompt={prompt} {...rest} />;
  if (prompt.kind === 'boon') return <BoonPrompt prompt={prompt} {...rest} />;
  if (prompt.kind === 'pedestal') return <PedestalPrompt prompt={prompt} {...rest} />;
  if (prompt.kind === 'ware') return <WarePrompt key={prompt.item} prompt={prompt} {...rest} />;
  return <ForgetPrompt prompt={prompt} {...rest} />;
}

/** What came of a choice: the outcome's own words, then what it did. `events` are those of that one step. */
export function Aftermath({ events, onRead }: { events: readonly GameEvent[]; onRead(): void }) {
  const text = useText();
  const resolved = events.find((event) => event.type === 'eventResolved');
  if (!resolved) return null;

  const { event, choice, outcome } = resolved;
  const lines = events.flatMap((other) => (other === resolved ? [] : (lineOf(other, text) ?? [])));

  return (
    <Choices
      title={text.name('events', event)}
      options={[{ face: text.say('prompt-continue') }]}
      onlyTells
      onChoose={onRead}
    >
      <Story event={event} words={text.eventOutcome(event, choice, outcome)} />
      {lines.map((line, index) => (
        <p key={index} class={`tone-${line.tone}`}>
          {line.text}
        </p>
      ))}
    </Choices>
  );
}
