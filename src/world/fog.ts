/** How well the hero knows a cell. */
export const Fog = { UNEXPLORED: 0, EXPLORED: 1, VISIBLE: 2 } as const;
