import type { ComponentChildren } from 'preact';
import type { Perception } from '../../../game/perception.ts';
import type { Settings } from '../../../records/saves/settings.ts';
import { Icon } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { MapCanvas } from '../map-canvas.tsx';
import type { Readouts } from '../readouts.ts';
import { ActionButton } from './action-button.tsx';

const MINIMAP_CELLS = 31;

const TOOLS = [
  ['explore', 'icon_flame'],
  ['bag', 'icon_bag'],
  ['inspect', 'icon_eye'],
] as const;

interface PlaceProps {
  readouts: Readouts;
  see(): Perception;
  clock: Settings['clock'];
}

function Minimap({ readouts, see }: Omit<PlaceProps, 'clock'>) {
  // Reading the signal subscribes this component to changes of the map.
  void readouts.chart.value;
  return <MapCanvas seen={see()} mostCells={MINIMAP_CELLS} />;
}

export function clockIcon(clock: Settings['clock']): string {
  return clock === 'turns' ? 'icon_turns' : 'icon_clock';
}

/** `children` join the facts under the minimap. */
export function PlacePanel({
  readouts,
  see,
  children,
}: Omit<PlaceProps, 'clock'> & { children?: ComponentChildren }) {
  const text = useText();
  const { dungeon, branch, tier, floor, percent, flame, tested } = readouts.place.value;

  return (
    <div class="place panel">
      <h1 class="place-name">{text.name('dungeons', dungeon)}</h1>
      <ActionButton action="map" label={text.say('action-map')} class="minimap">
        <Minimap readouts={readouts} see={see} />
      </ActionButton>
      <p class="place-facts">
        <span class="place-floor">{text.say('hud-floor', { floor })}</span>
        {flame && (
          <span class="gold" title={text.say('hud-flame.label', { direction: flame })}>
            {text.say('hud-flame', { direction: flame })}
          </span>
        )}
        <span class="place-explored fine muted">{text.say('hud-explored', { percent })}</span>
        {children}
      </p>
      {tier > 0 && <p class="fine gold">{text.say('tier-number', { tier })}</p>}
      {branch?.twist && (
        <p class="fine tone-warning" title={text.description('twists', branch.twist)}>
          {text.name('twists', branch.twist)}
        </p>
      )}
      {tested && <p class="fine tone-warning">{text.say('hud-test-run')}</p>}
    </div>
  );
}

/** Where the hero is, and the buttons that open menus. */
export function Place({ readouts, see, clock }: PlaceProps) {
  const text = useText();

  return (
    <div class="hud-place">
      <PlacePanel readouts={readouts} see={see} />

      <div class="tools">
        <ActionButton action="clock" label={text.say(`pause-clock-${clock}`)} class="tool tool-clock panel">
          <Icon name={clockIcon(clock)} />
          <span class="tool-caption fine">{text.say(`hud-clock-${clock}`)}</span>
        </ActionButton>
        <ActionButton action="pause" label={text.say('action-pause')} class="tool tool-pause panel">
          <span class="pause-bars" />
        </ActionButton>
        {TOOLS.map(([action, icon]) => (
          <ActionButton key={action} action={action} label={text.say(`action-${action}`)} class="tool panel">
            <Icon name={icon} />
            <span class="tool-caption fine">{text.say(`action-${action}`)}</span>
          </ActionButton>
        ))}
      </div>
    </div>
  );
}
