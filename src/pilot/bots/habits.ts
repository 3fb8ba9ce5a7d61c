/** How a bot that fights with care goes about it. Changing one shows what that habit is worth. */
export interface Habits {
  /** Seconds before it acts on anything new. */
  reaction: number;
  /** The share of threats to which it gives a wrong answer. */
  blunders: number;
  /** `backing` meets a mark only by stepping away from its maker: no sidestep, vault, shove or flash. */
  answers: 'all' | 'backing';
  /** `flashOnly` keeps it shut except to flash. */
  lantern: 'asNeeded' | 'open' | 'flashOnly';
  /** `harmless` shoves into walls and bodies, but never into a hazard, and never a barrel. */
  shoves: 'all' | 'harmless' | 'none';
  /** `corridor` falls back to one as soon as it is noticed, and waits there. */
  ground: 'anywhere' | 'corridor';
}

export const CAREFUL: Habits = {
  reaction: 0.25,
  blunders: 0,
  answers: 'all',
  lantern: 'asNeeded',
  shoves: 'all',
  ground: 'anywhere',
};

export const NOVICE: Habits = { ...CAREFUL, reaction: 0.45, blunders: 1 / 6 };
