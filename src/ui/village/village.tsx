import './village.css';
import type { Content } from '../../content/content.ts';
import { Sprite } from '../kit/sprite.tsx';

const WIDTH = 480;

/** Places in the picture, in its own pixels. */
const HERO = { x: 200, y: 203 };
const LIGHTS = [
  { x: 140, y: 180, size: 44, kind: 'lamp' },
  { x: 257, y: 192, size: 44, kind: 'lamp' },
  { x: 331, y: 176, size: 44, kind: 'lamp' },
  { x: 113, y: 241, size: 70, kind: 'fire' },
  { x: 404, y: 172, size: 90, kind: 'gate' },
  { x: HERO.x + 7, y: HERO.y - 3, size: 50, kind: 'fire' },
];

/** Strides that share no factor with the meadow's sides scatter them evenly, with no pattern that shows. */
const FIREFLIES = Array.from({ length: 26 }, (_, index) => ({
  x: (index * 197) % WIDTH,
  y: 150 + ((index * 67) % 110),
}));

function placed({ x, y }: { x: number; y: number }, index = 0) {
  return { '--x': x, '--y': y, '--index': index };
}

/** The night scene behind the title, the hub and the result. */
export function Village({ content }: { content: Content }) {
  const [hero] = content.heroes.all;

  return (
    <div class="village" aria-hidden="true">
      <div class="village-scene">
        <Sprite name="village" size={WIDTH} />
        {hero && (
          <div class="village-hero" style={placed(HERO)}>
            <Sprite name={hero.sprite} />
          </div>
        )}
        {LIGHTS.map((light, index) => (
          <i
            key={light}
            class={`glow glow-${light.kind}`}
            style={{ ...placed(light, index), '--size': light.size }}
          />
        ))}
        {FIREFLIES.map((firefly, index) => (
          <i key={firefly} class="firefly" style={placed(firefly, index)} />
        ))}
      </div>
    </div>
  );
}
