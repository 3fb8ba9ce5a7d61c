import type { Cell } from '../../core/cell.ts';
import { Bag } from '../../ui/run/menus/bag.tsx';
import { FullMap } from '../../ui/run/menus/full-map.tsx';
import { Help } from '../../ui/run/menus/help.tsx';
import { History } from '../../ui/run/menus/history.tsx';
import { Inspector } from '../../ui/run/menus/inspector.tsx';
import { Pause } from '../../ui/run/menus/pause.tsx';
import { Aftermath, OpenPrompt } from '../../ui/run/prompts/prompts.tsx';
import { useEnvironment } from '../environment.tsx';
import type { Play } from './play.ts';

interface MenuProps {
  play: Play;
  seed: string;
  onSwitchClock(): void;
  onOpenSettings(): void;
  onLeave(): void;
}

export function OpenMenu({ play, ...pause }: MenuProps) {
  const { settings } = useEnvironment();
  const close = () => play.close();

  function travelTo(cell: Cell) {
    close();
    play.pointAt(cell);
  }

  function abandon() {
    close();
    play.send({ type: 'abandon' });
  }

  switch (play.menu.value) {
    case 'bag':
      return (
        <Bag
          hero={play.seen.hero}
          isReadOnly={play.seen.prompt !== null}
          onUse={(item) => play.useItem(item)}
          onThrow={(item) => play.useItem(item, 'throw')}
          onClose={close}
        />
      );
    case 'map':
      return <FullMap seen={play.seen} onPick={travelTo} onClose={close} />;
    case 'inspect':
      return <Inspector seen={play.seen} at={play.inspected} onClose={close} />;
    case 'log':
      return <History log={play.log.value} onClose={close} />;
    case 'help':
      return <Help onClose={close} />;
    case 'pause':
      return (
        <Pause
          {...pause}
          clock={settings.value.clock}
          onResume={close}
          onOpenHelp={() => play.open('help')}
          onAbandon={abandon}
        />
      );
    case null:
      return null;
  }
}

/** A menu takes a prompt's place while it is open, so that the player can pause or leave in mid-choice. */
export function OpenQuestion({ play }: { play: Play }) {
  const aftermath = play.aftermath.value;
  const prompt = play.readouts.prompt.value;

  function dismiss() {
    play.aftermath.value = null;
  }

  if (aftermath) return <Aftermath events={aftermath} onRead={dismiss} />;
  if (!prompt || play.menu.value || play.readouts.outcome.value !== 'playing') return null;

  const choose = (option: number) => play.send({ type: 'choose', option });
  return <OpenPrompt prompt={prompt} hero={play.seen.hero} onChoose={choose} />;
}
