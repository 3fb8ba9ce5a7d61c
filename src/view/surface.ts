import { CanvasRenderer, type Container, isWebGLSupported, WebGLRenderer } from 'pixi.js';
import type { Size } from '../core/grid.ts';
import { COLOURS } from './colours.ts';

/** A canvas that fills its host, with one pixel of its own for each pixel of the screen. */
export class Surface {
  readonly canvas: HTMLCanvasElement;

  private readonly renderer: WebGLRenderer | CanvasRenderer;
  private readonly observer: ResizeObserver;
  private hostSize: Size;

  private constructor(host: HTMLElement, renderer: WebGLRenderer | CanvasRenderer) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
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

  static async open(host: HTMLElement): Promise<Surface> {
    // Where WebGL would be emulated, the canvas renderer is several times quicker.
    const renderer = isWebGLSupported(true) ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ background: COLOURS.unexplored, antialias: false, skipExtensionImports: true });
    return new Surface(host, renderer);
  }

  get pixelRatio(): number {
    return window.devicePixelRatio || 1;
  }

  /** In pixels of the screen. */
  get size(): Size {
    const pixelsIn = (length: number) => Math.max(1, Math.floor(length * this.pixelRatio));
    return { width: pixelsIn(this.hostSize.width), height: pixelsIn(this.hostSize.height) };
  }

  render(layer: Container): void {
    const { width, height } = this.size;
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.resize(width, height);

    this.canvas.style.width = `${width / this.pixelRatio}px`;
    this.canvas.style.height = `${height / this.pixelRatio}px`;
    this.renderer.render(layer);
  }

  destroy(): void {
    this.observer.disconnect();
    this.renderer.destroy({ removeView: true });
  }
}
