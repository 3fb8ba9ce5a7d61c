/**
 * What a pixel of ground is made of, which decides how it takes light and what may be painted on it.
 * Unlit ground is opaque, so its pixels keep this where their alpha would be.
 */
export const Material = { FLOOR: 0, WALL_TOP: 1, WALL_FACE: 2, SECONDARY: 3, PROP: 4, SHINING: 5 } as const;

export function isWallMaterial(material: number): boolean {
  return material === Material.WALL_TOP || material === Material.WALL_FACE;
}
