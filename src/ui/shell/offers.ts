import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';

/** Buttons for the title, the hub and its settings, which are empty until there is something to offer. */
export const updateOffer = signal<ComponentChild>(null);
export const installOffer = signal<ComponentChild>(null);
