/** The outline of a circle of whole pixels round the origin, a row at a time. */
function circlePath(radius: number): string {
  const rows = Array.from({ length: 2 * radius }, (_, row) => {
    const top = row - radius;
    const reach = Math.round(Math.sqrt(radius ** 2 - (top + 0.5) ** 2));
    return `M${-reach} ${top}h${2 * reach}v1H${-reach}z`;
  });
  return rows.join('');
}

/** A round plate in pixel art that fills its parent. `--rim`, `--shine`, `--face` and `--shade` colour it. */
export function Disc({ radius }: { radius: number }) {
  return (
    <svg class="disc" viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`} aria-hidden="true">
      <path class="disc-edge" d={circlePath(radius)} />
      <path class="disc-shine" d={circlePath(radius - 1)} />
      <path class="disc-rim" d={circlePath(radius - 2)} transform="translate(0 1)" />
      <path class="disc-edge" d={circlePath(radius - 3)} />
      <path class="disc-shade" d={circlePath(radius - 4)} />
      <path class="disc-face" d={circlePath(radius - 5)} transform="translate(0 -1)" />
    </svg>
  );
}
