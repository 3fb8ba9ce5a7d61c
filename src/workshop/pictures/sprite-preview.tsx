import { useEffect, useRef } from 'preact/hooks';
import { useEnvironment } from '../../app/environment.tsx';
import { ticksIn } from '../../core/ticks.ts';
import type { Clips } from '../../view/pictures/animated.ts';
import type { Bitmap } from '../../view/pictures/bitmap.ts';
import { Gallery } from '../../view/pictures/gallery.ts';
import type { Picture, Pose } from '../../view/pictures/picture.ts';
import { blankCanvas, putBitmap } from '../../view/pictures/textures.ts';
import { useWorkshop } from '../workshop.ts';

const STAGE = { width: 80, height: 44 };
const FLOOR_LINE = 39;
const BEAT_SECONDS = 0.14;
const FRAME_MS = 70;
const STRIDE = 3;

interface Beat {
  pose: Pose;
  clip: keyof Clips;
  /** In strides from the middle. */
  place: number;
}

function beats(clip: Beat['clip'], poses: readonly Pose[], from: number, step = 0): Beat[] {
  return poses.map((pose, index) => ({ pose, clip, place: from + index * step }));
}

const WALK: Pose[] = ['leftFoot', 'still', 'rightFoot', 'still', 'leftFoot', 'still', 'rightFoot', 'still'];

/** It rests, walks across, and strikes. Then it turns and does the same the other way. */
const ROUTINE = [
  ...beats('idle', ['still', 'still', 'breathing', 'breathing', 'still', 'still'], -4),
  ...beats('walk', WALK, -3, 1),
  ...beats('attack', ['rearing', 'rearing', 'rearing', 'lunging', 'lunging', 'still'], 4),
];

function canvasOf(bitmap: Bitmap): HTMLCanvasElement {
  const context = blankCanvas(bitmap);
  putBitmap(context, bitmap);
  return context.canvas;
}

function draw(
  context: CanvasRenderingContext2D,
  still: Picture,
  clips: Clips | undefined,
  seconds: number,
): void {
  const count = Math.floor(seconds / BEAT_SECONDS);
  const beat = ROUTINE[count % ROUTINE.length];
  if (!beat) return;

  const isReturning = Math.floor(count / ROUTINE.length) % 2 === 1;
  const frame = clips && (clips[beat.clip] ?? clips.idle).at(ticksIn(seconds), isReturning ? 'west' : 'east');
  const image = canvasOf((frame ? frame.picture.plain : still.posed(beat.pose, 'none')).bitmap);
  const scale = Math.min(1, FLOOR_LINE / still.bitmap.height, STAGE.width / still.bitmap.width);
  const [width, height] = [image.width * scale, image.height * scale];

  context.reset();
  context.imageSmoothingEnabled = false;
  context.translate(STAGE.width / 2 + beat.place * STRIDE * (isReturning ? -1 : 1), FLOOR_LINE);
  if (isReturning && !frame) context.scale(-1, 1);
  context.drawImage(image, -Math.floor(width / 2), -height, width, height);
}

/** A sprite in motion, bent into the poses that the game gives it. */
export function SpritePreview({ name }: { name: string }) {
  const { sprites, spriteFolders } = useWorkshop().pictures.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { settings } = useEnvironment();
  const { reducedMotion } = settings.value;

  useEffect(() => {
    const gallery = new Gallery(sprites, spriteFolders);
    const context = canvas.current?.getContext('2d');
    let seconds = 0;

    const timer = setInterval(() => {
      const picture = gallery.get(name);
      if (picture && context && canvas.current?.offsetParent)
        draw(context, picture, gallery.clipsOf(name), seconds);
      if (!reducedMotion) seconds += FRAME_MS / 1000;
    }, FRAME_MS);

    return () => {
      clearInterval(timer);
      gallery.keepOnly([]);
    };
  }, [name, sprites, spriteFolders, reducedMotion]);

  return <canvas ref={canvas} class="puppet" {...STAGE} role="img" aria-label={name} />;
}
