// A file of its own, so that a browser downloads only the renderer that it uses.
export { CanvasRenderer } from 'pixi.js';
