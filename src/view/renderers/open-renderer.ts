import { CanvasRenderer } from './canvas.ts';
import type { Renderer } from './renderer.ts';

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|software|basic render/i;

/** WebKit says "Apple GPU" on Linux too, and a Firefox that resists fingerprinting says "Mozilla", whatever draws. */
function isMasked(driver: string): boolean {
  return driver === 'Mozilla' || (driver === 'Apple GPU' && navigator.platform.startsWith('Linux'));
}

/** The name of what would draw WebGL. Nothing if there is none. */
function webGlDriver(): string | undefined {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return undefined;

  const details = context.getExtension('WEBGL_debug_renderer_info');
  const driver = String(context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return driver;
}

/**
 * WebGL on what is known to be a graphics card, and otherwise the 2D canvas, which is several times quicker than WebGL in software.
 * `?renderer=webgl` or `?renderer=canvas` in the page's address overrules that.
 */
export async function openRenderer(): Promise<Renderer> {
  const wanted = new URLSearchParams(location.search).get('renderer');
  const driver = wanted === 'canvas' ? undefined : webGlDriver();
  const isEmulated = SOFTWARE_DRIVERS.test(driver ?? '');
  const usesWebGl = driver !== undefined && (wanted === 'webgl' || !(isEmulated || isMasked(driver)));

  if (!usesWebGl) return new CanvasRenderer();

  try {
    // Pixi is downloaded only by a browser that uses it.
    return await (await import('./webgl.ts')).openWebGl(isEmulated);
  } catch (error) {
    console.warn('WebGL did not start, so the dungeon is drawn on a 2D canvas.', error);
    return new CanvasRenderer();
  }
}
