import type { Catalogues } from './content.ts';

const STRONG = 1.5;
const WEAK = 0.75;

/** How hard an attack of one type hits a defender. Two weaknesses count as one, and cancel a resistance. */
export function typeFactor(
  content: Pick<Catalogues, 'types'>,
  attackType: string,
  defenderTypes: readonly string[],
): number {
  const { strongAgainst, weakAgainst, uselessAgainst } = content.types.get(attackType);
  let edge = 0;

  for (const type of defenderTypes) {
    if (uselessAgainst.includes(type)) return 0;
    if (strongAgainst.includes(type)) edge++;
    if (weakAgainst.includes(type)) edge--;
  }
  return edge === 0 ? 1 : edge > 0 ? STRONG : WEAK;
}
