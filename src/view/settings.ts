export interface ViewSettings {
  /** How many CSS pixels one pixel of art takes. It is rounded to whole pixels of the screen. */
  zoom: number | 'auto';
  reducedMotion: boolean;
  /** The game is played in turns, so marked cells show how many steps are left. */
  turns: boolean;
}

export const USUAL_SETTINGS: ViewSettings = { zoom: 'auto', reducedMotion: false, turns: false };
