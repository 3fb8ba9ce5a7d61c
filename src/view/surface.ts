import type { Size } from '../core/grid.ts';
import type { Renderer } from './renderers/renderer.ts';

/** A canvas that fills its host, with one pixel of its own for each pixel of the screen. */
export class Surface {
  readonly canvas: HTMLCanvasElement;

  private readonly renderer: Renderer;
  private readonly observer: ResizeObserver;
  private hostSize: Size;
  private fitted = { width: 0, height: 0, pixelRatio: 0 };

  constructor(host: HTMLElement, renderer: Renderer) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    this.canvas.dataset.renderer = renderer.name;
    this.canvas.style.cssText = 'display:block;position:absolute;left:0;top:0;image-rendering:pixelated';

    // The canvas lies outside the flow, so that its size never props the host's up.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    host.prepend(this.canvas);

    const measure = () => ({ width: host.clientWidth, height: host.clientHeight });
    this.hostSize = measure();
    this.observer = new ResizeObserver(() => {
      this.hostSize = measure();
    });
    this.observer.observe(host);
  }

  get pixelRatio(): number {
    return window.devicePixelRatio || 1;
  }

  /** In pixels of the screen. */
  get size(): Size {
    const pixelsIn = (length: number) => Math.max(1, Math.floor(length * this.pixelRatio));
    return { width: pixelsIn(this.hostSize.width), height: pixelsIn(this.hostSize.height) };
  }

  destroy(): void {
    this.observer.disconnect();
    this.renderer.destroy();
  }

  /** Call it before each frame. */
  fit(): void {
    const { pixelRatio, size, fitted } = this;
    const { width, height } = size;
    if (width === fitted.width && height === fitted.height && pixelRatio === fitted.pixelRatio) return;

    this.fitted = { width, height, pixelRatio };
    this.renderer.resize(width, height);
    this.canvas.style.width = `${width / pixelRatio}px`;
    this.canvas.style.height = `${height / pixelRatio}px`;
  }
}
