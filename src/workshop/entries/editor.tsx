import { useEffect, useState } from 'preact/hooks';
import { type Card, nameOf, pictureOf } from '../../content/editing/library.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import type { Finding } from '../draft/check.ts';
import { type Draft, isAt } from '../draft/draft.ts';
import { withField, withoutEntry } from '../draft/edits.ts';
import { unreadOf } from '../draft/unfinished.ts';
import { Findings, FindingsAt } from '../form/field-row.tsx';
import { Fields } from '../form/fields.tsx';
import { Form } from '../form/form.tsx';
import type { FormModel } from '../form/form-model.ts';
import { Reference } from '../form/picker.tsx';
import { SpritePreview } from '../pictures/sprite-preview.tsx';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { RoomPainter } from '../rooms/room-painter.tsx';
import { FileButton } from '../shell/file-button.tsx';
import { takeFiles } from '../shell/take-files.ts';
import { useWorkshop } from '../workshop.ts';
import { JsonView } from './json-view.tsx';
import type { Naming } from './naming-dialog.tsx';

/** The header shows these. */
const MERGING_KEYS = ['id', 'extends', 'disabled'];

interface EditorProps {
  card: Card;
  onName(naming: Naming): void;
}

function wearsSprite({ kind }: Card): boolean {
  return 'sprite' in SCHEMAS[kind].shape;
}

export function Editor({ card, onName }: EditorProps) {
  const workshop = useWorkshop();
  const text = useText();
  const [asJson, setAsJson] = useState(false);
  const findings = workshop.verdict.value.findings.filter(({ entry }) => isAt(entry, card));
  const key = `${card.kind} ${card.id}`;
  const moves = card.kind === 'monsters' || card.kind === 'heroes';

  useEffect(() => {
    if (unreadOf(workshop.draft, card)) setAsJson(true);
  }, [key]);

  return (
    <section
      class={`panel sheet grows editor ${wearsSprite(card) ? 'takes-picture' : ''}`}
      aria-label={nameOf(card)}
    >
      <header class="editor-top">
        {moves ? (
          <SpritePreview name={pictureOf(card) ?? ''} />
        ) : (
          <Thumbnail of={card.kind} name={card.id} size={48} />
        )}
        <div class="stack grows">
          <h2 class="clipped">{nameOf(card)}</h2>
          <p class="row muted">
            <span class="clipped">{card.id}</span>
            <span class={`status status-${card.status}`}>{text.say(`workshop-status-${card.status}`)}</span>
          </p>
          <Actions card={card} onName={onName} />
        </div>
        <div class="row switch">
          <Button aria-pressed={!asJson} onClick={() => setAsJson(false)}>
            {text.say('workshop-form')}
          </Button>
          <Button aria-pressed={asJson} onClick={() => setAsJson(true)}>
            JSON
          </Button>
        </div>
      </header>
      {asJson ? (
        <JsonView key={key} card={card} findings={findings} />
      ) : (
        <EntryForm key={key} card={card} findings={findings} />
      )}
    </section>
  );
}

function Actions({ card, onName }: EditorProps) {
  const workshop = useWorkshop();
  const text = useText();
  const { kind, id, status, isShipped, own } = card;
  const change = (draft: Draft) => workshop.history.change(draft);

  if (status === 'disabled') {
    const enable = () =>
      change(withField(workshop.draft, card, ['disabled'], card.beneath.disabled ? false : undefined));
    return (
      <div class="row">
        <Button onClick={enable}>{text.say('workshop-enable')}</Button>
      </div>
    );
  }

  return (
    <div class="row">
      {kind === 'monsters' && (
        <Button tone="primary" icon="icon_strike" onClick={() => workshop.play({ monster: id, count: 1 })}>
          {text.say('workshop-fight')}
        </Button>
      )}
      {kind === 'dungeons' && (
        <Button tone="primary" icon="icon_stairs" onClick={() => workshop.play({ dungeon: id, floor: 1 })}>
          {text.say('workshop-enter')}
        </Button>
      )}
      {kind === 'rooms' && (
        <Button tone="primary" icon="icon_stairs" onClick={() => workshop.play({ room: id })}>
          {text.say('workshop-enter')}
        </Button>
      )}
      <Button onClick={() => onName({ act: 'copy', card })}>{text.say('workshop-copy')}</Button>
      {wearsSprite(card) && (
        <FileButton
          label={text.say('workshop-own-picture')}
          accept=".png"
          onFiles={(files) => takeFiles(workshop, files, card)}
        />
      )}
      {!isShipped && (
        <Button onClick={() => onName({ act: 'rename', card })}>{text.say('workshop-rename')}</Button>
      )}
      {Object.keys(own).length > 0 || !isShipped ? (
        <Button tone="danger" onClick={() => change(withoutEntry(workshop.draft, card))}>
          {text.say(isShipped ? 'workshop-revert' : 'workshop-delete')}
        </Button>
      ) : null}
      {isShipped && (
        <Button tone="danger" onClick={() => change(withField(workshop.draft, card, ['disabled'], true))}>
          {text.say('workshop-disable')}
        </Button>
      )}
    </div>
  );
}

function EntryForm({ card, findings }: { card: Card; findings: readonly Finding[] }) {
  const workshop = useWorkshop();
  const text = useText();
  const { kind, own, beneath, fields, parent } = card;

  const model: FormModel = {
    own,
    beneath,
    findings,
    change: (path, value, how) => workshop.setField(card, path, value, how),
  };

  return (
    <div class="scrolls grows">
      <Form model={model}>
        {kind === 'rooms' && <RoomPainter card={card} />}
        <p class="origins">
          <span class="origin-own">{text.say('workshop-origin-own')}</span>
          <span class="origin-inherited">{text.say('workshop-origin-inherited')}</span>
          <span class="origin-default">{text.say('workshop-origin-default')}</span>
        </p>
        <Findings findings={findings.filter(({ field }) => field[0] === 'id' || field[0] === 'disabled')} />
        {parent !== undefined && (
          <div class="field-row" data-path="extends">
            <span class="field-name">{text.say('workshop-extends')}</span>
            <div class="field-control">
              <Reference
                to={kind}
                value={parent}
                label={text.say('workshop-extends')}
                onChange={(name) => model.change(['extends'], name)}
              />
            </div>
            <p class="field-about">{text.say('workshop-extends.about')}</p>
            <FindingsAt path={['extends']} />
          </div>
        )}
        <Fields
          schema={SCHEMAS[kind]}
          value={fields}
          path={[]}
          omit={kind === 'rooms' ? [...MERGING_KEYS, 'rows'] : MERGING_KEYS}
        />
      </Form>
    </div>
  );
}
