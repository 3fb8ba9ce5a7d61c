import type { ComponentChildren } from 'preact';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { type Action, SKILL_ACTIONS } from '../actions.ts';
import { skillIcon } from '../labels.tsx';
import type { Readouts } from '../readouts.ts';
import { useRun } from '../run-context.ts';
import { ActionButton } from './action-button.tsx';

type SkillSlot = Readouts['slots']['value']['skills'][number];

/** A name that is two words run together may break between them. */
const INNER_CAPITAL = /(?<=[a-z])(?=[A-Z])/;

interface SlotProps {
  action: Action;
  sprite: string;
  caption: string;
  label?: string;
  spent?: boolean;
  children?: ComponentChildren;
}

function Slot({ action, sprite, caption, label = caption, spent = false, children }: SlotProps) {
  return (
    <ActionButton action={action} label={label} class={`slot panel ${spent ? 'slot-spent' : ''}`}>
      <span class="slot-face">
        <Sprite name={sprite} size={16} />
        {children}
      </span>
      <span class="slot-caption fine">
        {caption.split(INNER_CAPITAL).flatMap((part) => [<wbr key={part} />, part])}
      </span>
    </ActionButton>
  );
}

function gradeOf(factor: number): string {
  if (factor === 0) return 'useless';
  if (factor === 1) return 'even';
  return factor > 1 ? 'strong' : 'weak';
}

/** A label has room for a quarter's sign or one decimal. */
function inBrief(factor: number): number {
  return factor < 1 && Number.isInteger(4 * factor) ? factor : Math.round(10 * factor) / 10;
}

function Skill({ action, slot: { id, pp, factor } }: { action: Action; slot: SkillSlot }) {
  const text = useText();
  const { content } = useRun();
  const skill = content.skills.get(id);

  const name = text.name('skills', id);
  const label = text.say('hud-skill-label', {
    skill: name,
    type: text.name('types', skill.type),
    pp,
    most: skill.pp,
  });
  return (
    <Slot action={action} sprite={skillIcon(skill, content)} caption={name} label={label} spent={pp === 0}>
      <span class="slot-count">{pp}</span>
      <span
        class="slot-pp"
        style={{ width: `${(pp / skill.pp) * 100}%`, background: content.types.get(skill.type).colour }}
      />
      {factor !== null && (
        <span class={`factor factor-${gradeOf(factor)} fine`}>
          {text.say(`hud-factor-${gradeOf(factor)}`, { factor: inBrief(factor) })}
        </span>
      )}
    </Slot>
  );
}

export function Skills({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { skills } = readouts.slots.value;

  return (
    <>
      {SKILL_ACTIONS.map((action, index) => {
        const slot = skills[index];
        if (slot) return <Skill key={action} action={action} slot={slot} />;
        return <span key={action} class="slot slot-empty panel" title={text.say('hud-empty-slot')} />;
      })}
    </>
  );
}

function Cooling({ action, readouts }: { action: 'shove' | 'vault'; readouts: Readouts }) {
  const text = useText();
  const { seconds, charge } = readouts.slots.value[action];

  return (
    <Slot
      action={action}
      sprite={`icon_${action}`}
      caption={text.say(`action-${action}`)}
      label={text.say(`hud-${action}-label`)}
      spent={seconds > 0}
    >
      {seconds > 0 && <span class="slot-timer outlined">{seconds}</span>}
      {seconds > 0 && <span class="slot-charge" style={{ '--charge': `${charge * 100}%` }} />}
    </Slot>
  );
}

const LANTERN_SPRITES = { open: 'icon_lantern', shut: 'icon_lantern_shut', charged: 'icon_flash' };

function Lantern({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { state, charge, heldSeconds } = readouts.lantern.value;

  return (
    <Slot
      action="shutter"
      sprite={LANTERN_SPRITES[state]}
      caption={text.say(`hud-lantern-${state}`)}
      label={text.say(`hud-lantern-${state}.label`)}
      spent={heldSeconds > 0}
    >
      {heldSeconds > 0 && <span class="slot-timer outlined">{heldSeconds}</span>}
      {state !== 'open' && (
        <span class={`slot-charge slot-${state}`} style={{ '--charge': `${charge * 100}%` }} />
      )}
    </Slot>
  );
}

/** What every hero can do beside striking: the shove, the vault and the lantern. */
export function Verbs({ readouts }: { readouts: Readouts }) {
  return (
    <>
      <Cooling action="shove" readouts={readouts} />
      <Cooling action="vault" readouts={readouts} />
      <Lantern readouts={readouts} />
    </>
  );
}

export function PotionSlot({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { content } = useRun();
  const { potion, potions } = readouts.slots.value;

  return (
    <Slot
      action="potion"
      sprite={potion ? content.items.get(potion).sprite : 'item_potion_small'}
      caption={text.say('action-potion')}
      label={potion ? text.name('items', potion) : text.say('notice-no-potion')}
      spent={!potion}
    >
      <span class="slot-count">{potions}</span>
    </Slot>
  );
}

export function ThrowSlot({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { content } = useRun();
  const { missile, missiles } = readouts.slots.value;

  return (
    <Slot
      action="throw"
      sprite={missile ? content.items.get(missile).sprite : 'item_decoy'}
      caption={text.say('action-throw')}
      label={
        missile ? text.say('bag-throw', { item: text.name('items', missile) }) : text.say('action-throw')
      }
      spent={!missile}
    >
      <span class="slot-count">{missiles}</span>
    </Slot>
  );
}

/** What the hero can do, and whether each is ready. */
export function Slots({ readouts }: { readouts: Readouts }) {
  return (
    <div class="hud-slots">
      <Slot action="strike" sprite="icon_strike" caption={useText().say('action-strike')} />
      <Verbs readouts={readouts} />
      <Skills readouts={readouts} />
      <PotionSlot readouts={readouts} />
      <ThrowSlot readouts={readouts} />
    </div>
  );
}
