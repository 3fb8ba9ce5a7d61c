import type { Plugin } from 'vite';

/**
 * What Pixi registers whether or not it is used, by the file that does so. The view draws only sprites, from
 * textures that it makes itself. Before you use a mask, a mesh or `Texture.from`, take its name off this list.
 */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  'spritesheet/init.mjs': ['spritesheetAsset'],
  'rendering/init.mjs': ['AlphaMask', 'ColorMask', 'StencilMask', 'VideoSource'],
  'rendering/renderers/shared/system/SharedSystems.mjs': [
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'ExtractSystem',
    'GenerateTextureSystem',
  ],
  'rendering/renderers/gl/WebGLRenderer.mjs': ['GlMeshAdaptor', 'GlGraphicsAdaptor'],
};

const PIXI = '/pixi.js/lib/';

/** Takes a name out of a list or a call. Its import is then unused, and the bundler drops it. */
function without(code: string, name: string): string {
  const listed = new RegExp(`(?<=[(\\[,]\\s*)${name}(,|(?=\\s*[)\\]]))`);
  if (!listed.test(code)) throw new Error(`Pixi no longer registers ${name} here. Update lean-pixi.ts.`);

  return code.replace(listed, '');
}

/** Keeps the parts of Pixi that the game never calls out of the first download. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    apply: 'build',
    transform: {
      filter: { id: new RegExp(PIXI) },
      handler: (code, id) => UNUSED[id.split(PIXI).at(-1) ?? '']?.reduce(without, code),
    },
  };
}
