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
          {text.say(`hud-factor-${gradeOf(factor)}`, { factor })}
        </span>
      )}
    </Slot>
  );
}

/** The four skills, the vault and the lantern. */
export function Abilities({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { skills, vaultSeconds, shuttered } = readouts.slots.value;
  const lantern = shuttered ? 'hud-lantern-shut' : 'hud-lantern-open';

  return (
    <>
      {SKILL_ACTIONS.map((action, index) => {
        const slot = skills[index];
        if (slot) return <Skill key={action} action={action} slot={slot} />;
        return <span key={action} class="slot slot-empty panel" title={text.say('hud-empty-slot')} />;
      })}
      <Slot
        action="vault"
        sprite="icon_vault"
        caption={text.say('action-vault')}
        label={text.say('hud-vault-label')}
        spent={vaultSeconds > 0}
      >
        {vaultSeconds > 0 && <span class="slot-timer outlined">{vaultSeconds}</span>}
      </Slot>
      <Slot
        action="shutter"
        sprite={shuttered ? 'icon_lantern_shut' : 'icon_lantern'}
        caption={text.say(lantern)}
        label={text.say(`${lantern}.label`)}
      />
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

/** What the hero can do, and whether each is ready. */
export function Slots({ readouts }: { readouts: Readouts }) {
  return (
    <div class="hud-slots">
      <Slot action="strike" sprite="icon_strike" caption={useText().say('action-strike')} />
      <Abilities readouts={readouts} />
      <PotionSlot readouts={readouts} />
    </div>
  );
}
