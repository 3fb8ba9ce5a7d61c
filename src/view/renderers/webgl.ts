// In spite of its name, this is what lets Pixi run on a host whose security policy forbids `eval`.
import 'pixi.js/unsafe-eval';
import { BufferImageSource, Container, Texture as PixiTexture, Sprite, Ticker, WebGLRenderer } from 'pixi.js';
import { COLOURS } from '../colours.ts';
import { paintBitmap, pixelOf } from '../pictures/bitmap.ts';
import { Texture } from '../pictures/textures.ts';
import type { Renderer, Stroke } from './renderer.ts';

/** A texture on the graphics card. */
interface Copy {
  pixi: PixiTexture;
  revision: number;
}

export async function openWebGl(isEmulated: boolean): Promise<Renderer> {
  const pixi = new WebGLRenderer();
  await pixi.init({ background: COLOURS.unexplored, antialias: false, skipExtensionImports: true });

  // Software runs a shader that chooses between many textures very slowly.
  if (isEmulated) pixi.limits.maxBatchableTextures = 1;

  // Pixi would run a loop of its own to collect unused textures, which the view frees itself.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return new SpriteRenderer(pixi);
}

/** Each stroke takes the next of a list of sprites, which are reused from frame to frame. */
class SpriteRenderer implements Renderer {
  readonly name = 'webgl';
  readonly canvas: HTMLCanvasElement;

  private readonly pixi: WebGLRenderer;
  private readonly layer = new Container<Sprite>();
  private readonly copies = new Map<Texture, Copy>();
  private readonly whitePixel = new Texture(paintBitmap(1, 1, () => pixelOf(COLOURS.white)));
  private used = 0;

  constructor(pixi: WebGLRenderer) {
    this.pixi = pixi;
    this.canvas = pixi.canvas;
  }

  resize(width: number, height: number): void {
    this.pixi.resize(width, height);
  }

  begin(): void {
    this.used = 0;
  }

  draw({ texture = this.whitePixel, x, y, width, height, tint, alpha, glowing }: Stroke): void {
    const sprite = this.layer.children[this.used++] ?? this.layer.addChild(new Sprite());

    sprite.visible = true;
    sprite.texture = this.copyOf(texture);
    // Pixi parses a tint each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.alpha = alpha;
    sprite.blendMode = glowing ? 'add' : 'normal';
    sprite.position.set(x, y);
    sprite.scale.set(width / texture.width, height / texture.height);
  }

  end(): void {
    for (const sprite of this.layer.children.slice(this.used)) {
      sprite.visible = false;
      sprite.texture = PixiTexture.EMPTY;
    }
    this.pixi.render(this.layer);
  }

  destroy(): void {
    for (const texture of this.copies.keys()) texture.destroy();
    this.layer.destroy({ children: true });
    this.pixi.destroy({ removeView: true });
  }

  private copyOf(texture: Texture): PixiTexture {
    const copy = this.copies.get(texture) ?? this.addCopy(texture);

    if (copy.revision !== texture.revision) copy.pixi.source.update();
    copy.revision = texture.revision;
    return copy.pixi;
  }

  private addCopy(texture: Texture): Copy {
    const { bitmap, width, height, revision } = texture;
    const resource = new Uint8Array(bitmap.pixels.buffer);
    const source = new BufferImageSource({
      resource,
      width,
      height,
      format: 'rgba8unorm',
      scaleMode: 'nearest',
    });
    const copy = { pixi: new PixiTexture({ source }), revision };

    this.copies.set(texture, copy);
    texture.onDestroy = () => {
      if (this.copies.delete(texture)) copy.pixi.destroy(true);
    };
    return copy;
  }
}
