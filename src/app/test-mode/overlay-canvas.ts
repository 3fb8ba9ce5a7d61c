import type { Cell } from '../../core/cell.ts';
import { Chart, fitting, type Projection, unproject } from '../../ui/test-mode/chart.ts';
import type { Overlays } from '../../ui/test-mode/overlays.ts';
import { type OverlayData, paintOverlays } from '../../ui/test-mode/paint-overlays.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';

/** A clear canvas over the dungeon's picture. */
export class OverlayCanvas {
  private readonly canvas = document.createElement('canvas');
  private projection: Projection | undefined;
  private paintedFrom: unknown[] = [];

  constructor(stage: HTMLElement, until: AbortSignal) {
    this.canvas.className = 'test-overlay fine';
    stage.append(this.canvas);
    until.addEventListener('abort', () => this.canvas.remove());
  }

  /** In cells, with fractions. */
  placeUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.projection && unproject(this.projection, { x: clientX - left, y: clientY - top });
  }

  paint(view: DungeonView, overlays: Overlays, overlayData: OverlayData): void {
    const screen = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.projection = overlays.wholeMap
      ? fitting(overlayData.seen.map, screen)
      : { origin: view.screenPointOf({ x: 0, y: 0 }), cellSize: view.cellSize };

    // In turns or paused, most frames would paint the same again.
    const { origin, cellSize } = this.projection;
    const inputs = [
      overlays,
      origin.x,
      origin.y,
      cellSize,
      screen.width,
      screen.height,
      ...Object.values(overlayData),
    ];
    if (inputs.every((input, index) => input === this.paintedFrom[index])) return;
    this.paintedFrom = inputs;

    const pen = this.freshPen(screen.width, screen.height);
    if (pen) paintOverlays(new Chart(pen, screen, this.projection), overlays, overlayData);
  }

  private freshPen(width: number, height: number): CanvasRenderingContext2D | null {
    const { canvas } = this;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });

    const pen = canvas.getContext('2d');
    if (!pen) return null;

    const { fontSize, fontFamily } = getComputedStyle(canvas);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.font = `${fontSize} ${fontFamily}`;
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    return pen;
  }
}
