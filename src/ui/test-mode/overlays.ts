/** Each overlay's colour, in the order of their switches. */
export const OVERLAY_COLOURS = {
  start: '#3dff6e',
  exit: '#ff3b3b',
  spawns: '#ff3dff',
  junctions: '#ffee33',
  corners: '#22f0ff',
  deadEnds: '#ff9433',
  patrols: '#ffffff',
  sight: '#b79bff',
  light: '#ffe9b0',
  tiles: '#8ff0d0',
  noise: '#5c9dff',
  triggers: '#ffa8c0',
  labels: '#efe4c4',
  noFog: '#a3aecb',
  wholeMap: '#a3aecb',
} as const;

export type Overlay = keyof typeof OVERLAY_COLOURS;
export type Overlays = Readonly<Record<Overlay, boolean>>;

export const OVERLAYS = Object.keys(OVERLAY_COLOURS) as Overlay[];

export const USUAL_OVERLAYS = Object.fromEntries(
  OVERLAYS.map((overlay) => [overlay, overlay !== 'wholeMap']),
) as Overlays;
