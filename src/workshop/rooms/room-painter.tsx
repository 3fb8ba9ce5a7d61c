import { useRef, useState } from 'preact/hooks';
import { faultsOf } from '../../content/checks/rooms.ts';
import type { Card } from '../../content/editing/library.ts';
import { isSame } from '../../content/editing/values.ts';
import { FINDS, FLOOR_LETTER, ROCK_LETTER, ROOM_SIDES, roomSchema } from '../../content/schemas/rooms.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead, type Direction } from '../../core/direction.ts';
import { Sprite } from '../../ui/kit/sprite.tsx';
import { useText } from '../../ui/kit/text.ts';
import { withFields } from '../draft/edits.ts';
import { Findings } from '../form/field-row.tsx';
import { useForm } from '../form/form-model.ts';
import { Slider } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';
import { type Look, useLooks } from './looks.ts';
import { type Brush, brushOf, type Painting, painted, paintingOf, resized, sizeOf } from './painting.ts';

const ARROWS: Record<string, Direction> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

/** A room's rows as a grid to paint on. Its legend follows by itself, and can be refined in the form. */
export function RoomPainter({ card }: { card: Card }) {
  const workshop = useWorkshop();
  const text = useText();
  const lookOf = useLooks();
  const [brush, setBrush] = useState<Brush>(ROCK_LETTER);
  const strokes = useRef(0);

  const painting = paintingOf(card.fields);
  const size = sizeOf(painting);
  const { tiles, monsters } = workshop.verdict.value.content ?? workshop.shipped.content;

  const brushes: Brush[] = [
    ROCK_LETTER,
    FLOOR_LETTER,
    ...[...new Set(monsters.all.flatMap(({ roles }) => roles))].map((role) => ({ role })),
    ...FINDS.map((find) => ({ find })),
    ...tiles.all.filter(({ lasts }) => !lasts).map(({ id }) => ({ tile: id })),
  ];
  for (const { letter } of painting.legend) {
    const own = brushOf(painting, String(letter));
    if (own && !brushes.some((each) => isSame(each, own))) brushes.push(own);
  }

  /** A drag paints faster than the page is drawn, so each change starts from the draft itself. */
  function change(edit: (painting: Painting) => Painting) {
    const latest = workshop.library.value.find(card) ?? card;
    const before = paintingOf(latest.fields);
    const after = edit(before);

    if (after !== before)
      workshop.history.change(
        withFields(workshop.draft, latest, { ...after }),
        `paint ${card.id} ${strokes.current}`,
      );
  }

  const room = roomSchema.safeParse({ id: card.id, ...painting }).data;
  const faults = room ? faultsOf(room, (id) => tiles.find(id)) : [];

  return (
    <div class="painter" data-path="rows">
      <div class="stack">
        <Canvas
          painting={painting}
          faults={faults.flatMap(({ cell }) => cell ?? [])}
          onStroke={() => strokes.current++}
          onPaint={(cell) => change((each) => painted(each, cell, brush))}
        />
        {(['width', 'height'] as const).map((side) => (
          <Slider
            key={side}
            label={text.say(`workshop-room-${side}`)}
            {...ROOM_SIDES}
            step={2}
            value={size[side]}
            onChange={(value) => {
              strokes.current++;
              change((each) => resized(each, { ...size, [side]: value }));
            }}
          />
        ))}
      </div>
      <div class="stack grows">
        <p>{text.say('workshop-room-brush', { name: lookOf(brush).name })}</p>
        <div class="brushes">
          {brushes.map((each) => (
            <button
              key={JSON.stringify(each)}
              type="button"
              class="room-cell"
              title={lookOf(each).name}
              aria-label={text.say('workshop-room-brush', { name: lookOf(each).name })}
              aria-pressed={isSame(each, brush)}
              onClick={() => setBrush(each)}
            >
              <Face look={lookOf(each)} />
            </button>
          ))}
        </div>
        <p class="muted">{text.say('workshop-room-about')}</p>
        <Findings findings={useForm().findings.filter(({ field }) => field[0] === 'rows')} />
      </div>
    </div>
  );
}

interface CanvasProps {
  painting: Painting;
  faults: readonly Cell[];
  /** One stroke is one step of undo. */
  onStroke(): void;
  onPaint(cell: Cell): void;
}

/** It is one stop for Tab, and the arrow keys move within it. */
function Canvas({ painting, faults, onStroke, onPaint }: CanvasProps) {
  const text = useText();
  const lookOf = useLooks();
  const element = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell>({ x: 0, y: 0 });

  // A picture that is too large is an error, and may be very large.
  const size = sizeOf(painting);
  const [width, height] = [size.width, size.height].map((side) => Math.min(side, ROOM_SIDES.most)) as [
    number,
    number,
  ];
  const stop = { x: Math.min(cursor.x, width - 1), y: Math.min(cursor.y, height - 1) };

  function move(event: KeyboardEvent, from: Cell) {
    const direction = ARROWS[event.key];
    if (!direction) return;

    const { x, y } = ahead(from, direction);
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${x},${y}"]`)?.focus();
  }

  function begin(cell: Cell) {
    onStroke();
    onPaint(cell);
  }

  return (
    <div ref={element} class="room-canvas" style={{ '--columns': width }}>
      {Array.from({ length: width * height }, (_, index) => {
        const cell = { x: index % width, y: Math.floor(index / width) };
        const letter = [...(painting.rows[cell.y] ?? '')][cell.x] ?? '';
        const brush = brushOf(painting, letter);
        const look = brush ? lookOf(brush) : { name: letter, mark: letter };

        return (
          <button
            key={`${cell.x},${cell.y}`}
            type="button"
            class={`room-cell ${faults.some((fault) => sameCell(fault, cell)) ? 'at-fault' : ''}`}
            data-cell={`${cell.x},${cell.y}`}
            tabIndex={sameCell(cell, stop) ? 0 : -1}
            title={look.name}
            aria-label={text.say('workshop-room-cell', {
              row: cell.y + 1,
              column: cell.x + 1,
              name: look.name,
            })}
            onFocus={() => setCursor(cell)}
            onKeyDown={(event) => move(event, cell)}
            onClick={() => begin(cell)}
            onMouseDown={(event) => event.button === 0 && begin(cell)}
            onMouseEnter={(event) => event.buttons === 1 && onPaint(cell)}
          >
            <Face look={look} />
          </button>
        );
      })}
    </div>
  );
}

function Face({ look: { sprite, colour, mark } }: { look: Look }) {
  return (
    <span class="room-face" style={{ background: colour }}>
      {sprite && <Sprite name={sprite} size={20} />}
      {mark && <span class="room-mark">{mark}</span>}
    </span>
  );
}
