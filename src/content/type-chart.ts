import type { Catalogues } from './content.ts';

/** How hard an attack of one type hits a defender. The factors of its types multiply. */
export function typeFactor(
  content: Pick<Catalogues, 'types'>,
  attackType: string,
  defenderTypes: readonly string[],
): number {
  const { strongAgainst, weakAgainst, uselessAgainst } = content.types.get(attackType);
  let factor = 1;

  for (const type of defenderTypes) {
    if (uselessAgainst.includes(type)) return 0;
    if (strongAgainst.includes(type)) factor *= 2;
    if (weakAgainst.includes(type)) factor /= 2;
  }
  return factor;
}
