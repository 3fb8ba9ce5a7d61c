import type { Cell } from '../../../core/cell.ts';
import type { Perception } from '../../../game/perception.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';
import { useUi } from '../../kit/ui-state.ts';
import { MapCanvas } from '../map-canvas.tsx';
import { MARKER_SIDE, MARKERS, type MarkerName, paintMarker } from '../paint-map.ts';

interface FullMapProps {
  seen: Perception;
  onPick(cell: Cell): void;
  onClose(): void;
}

function Marker({ name }: { name: MarkerName }) {
  function paint(canvas: HTMLCanvasElement | null) {
    const pen = canvas?.getContext('2d');
    if (pen) paintMarker(pen, name, { x: 0, y: 0 }, MARKER_SIDE);
  }
  return <canvas ref={paint} width={MARKER_SIDE} height={MARKER_SIDE} />;
}

export function FullMap({ seen, onPick, onClose }: FullMapProps) {
  const text = useText();
  const { device } = useUi();
  const title = text.say('map-title', {
    dungeon: text.name('dungeons', seen.dungeon),
    floor: seen.floor,
    percent: Math.floor(seen.explored * 100),
  });

  return (
    <Dialog title={title} onClose={onClose} class="full-map">
      <MapCanvas seen={seen} onPick={onPick} />
      <ul class="legend fine">
        {(Object.keys(MARKERS) as MarkerName[]).map((name) => (
          <li key={name}>
            <Marker name={name} />
            {text.say(`map-${name}`)}
          </li>
        ))}
        <li class="map-hint muted">{text.say(device.value === 'touch' ? 'touch-map-hint' : 'map-hint')}</li>
      </ul>
    </Dialog>
  );
}
