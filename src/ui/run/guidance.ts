import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';

// The tutorial and the narrator load late, and put their words in the HUD through these.

export const lessonCard = signal<ComponentChild>(null);

/** The narrator's last words, shown in place of the log. */
export const caption = signal('');

/** The HUD keeps quiet while the narrator speaks, or a screen reader would say everything twice. */
export const hudLiveness = signal<'polite' | 'off'>('polite');
