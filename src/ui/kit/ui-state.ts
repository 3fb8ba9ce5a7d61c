import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import { Translator } from '../../text/translator.ts';
import type { KeyLayout } from '../controls/keys.ts';
import type { Maker } from '../controls/pad.ts';
import type { Device } from './device.ts';

/** What any component may need to know. A page makes one, keeps it up to date and provides it in `UiContext`. */
export class UiState {
  /** Of the language on screen. */
  readonly translator = signal(new Translator([]));
  /** The pictures that `Sprite` can show. */
  readonly sprites = signal<Content['sprites']>(new Map());
  /** What the player last played with. Hints name its buttons, and a mouse counts with the keyboard. */
  readonly device = signal<Device>('keyboard');
  readonly keyLayout = signal<KeyLayout>(new Map());
  /** Of the pad that was last used. It is null until there has been one. */
  readonly padMaker = signal<Maker | null>(null);
  /** While there is one, it is given every button of a pad but the one that pauses. */
  readonly padListener = signal<((input: string) => void) | null>(null);
}

export const UiContext = createContext<UiState | null>(null);

export function useUi(): UiState {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('This component belongs inside a UiContext.');
  return ui;
}
