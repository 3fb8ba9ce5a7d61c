import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';

/** The width that a tab needs, in letters of its own size. */
const TAB_EMS = 6;

/** How many tabs fit in one row of the bar. */
export function useRoomForTabs(bar: RefObject<HTMLElement | null>): number {
  const [room, setRoom] = useState(0);

  useLayoutEffect(() => {
    const element = bar.current;
    if (!element) return;

    const measure = () =>
      setRoom(
        Math.floor(element.clientWidth / Number.parseFloat(getComputedStyle(element).fontSize) / TAB_EMS),
      );
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return room;
}

export function NewMark() {
  return <span class="new-mark fine">{useText().say('hub-new')}</span>;
}

interface TabProps {
  icon: string;
  isOpen: boolean;
  isNew: boolean;
  onOpen(): void;
  children: ComponentChildren;
}

export function Tab({ icon, isOpen, isNew, onOpen, children }: TabProps) {
  return (
    <Button icon={icon} aria-pressed={isOpen} onClick={onOpen}>
      {children}
      {isNew && <NewMark />}
    </Button>
  );
}
