import type { Legend } from './legend.ts';
import { outlined } from './outline.ts';
import { Picture } from './picture.ts';
import { type Material, RAMPS, shade } from './ramps.ts';
import type { Normal, Point, Shape } from './shapes.ts';
import { parseGrid } from './text-grid.ts';

interface Finish {
  /** Steps up the ramp, or down it if negative. */
  lighten?: number;
  /** A marking: it shows only on earlier parts, and casts no shadow. */
  marking?: boolean;
  /** Grows out of the part beneath, so casts no shadow on it. */
  joined?: boolean;
}

interface Part extends Finish {
  material: Material;
  shape: Shape;
}

interface Surface {
  part: Part;
  layer: number;
  normal: Normal;
}

const TOWARDS_LIGHT: Normal = [-0.45, -0.65, 0.61];

/** A surface climbs one step of its ramp for each of these that its light exceeds. */
const LIGHT_BANDS = [Number.NEGATIVE_INFINITY, 0.12, 0.62, 0.95];

/** A sprite built from lit solids, back to front, with text grids stamped on for the details. */
export class Recipe {
  private readonly parts: Part[] = [];
  private readonly stamps: Picture;

  constructor(width: number, height = width) {
    this.stamps = new Picture(width, height);
  }

  add(material: Material, shape: Shape, finish: Finish = {}): this {
    this.parts.push({ material, shape, ...finish });
    return this;
  }

  /** Stamps lie over every solid. With `mirror`, the grid is the stamp's left half. */
  stamp([left, top]: Point, legend: Legend, text: string, mirror = false): this {
    this.stamps.draw(parseGrid(legend, text, mirror), left, top);
    return this;
  }

  render(): Picture {
    const picture = new Picture(this.stamps.width, this.stamps.height);

    picture.forEach((x, y) => {
      const surface = this.surfaceAt(x, y);
      if (!surface) return;

      const shadow = castsShadow(this.surfaceAt(x, y - 1), surface) ? 1 : 0;
      picture.set(x, y, shade(RAMPS[surface.part.material], litStep(surface) - shadow));
    });

    picture.draw(this.stamps, 0, 0);
    return outlined(picture);
  }

  private surfaceAt(x: number, y: number): Surface | undefined {
    let nearest: Surface | undefined;

    this.parts.forEach((part, layer) => {
      const normal = part.shape(x + 0.5, y + 0.5);
      if (normal && (nearest || !part.marking)) nearest = { part, layer, normal };
    });
    return nearest;
  }
}

function litStep({ part, normal: [right, down, out] }: Surface): number {
  const light = right * TOWARDS_LIGHT[0] + down * TOWARDS_LIGHT[1] + out * TOWARDS_LIGHT[2];
  return LIGHT_BANDS.filter((band) => light > band).length + (part.lighten ?? 0);
}

function castsShadow(upper: Surface | undefined, lower: Surface): boolean {
  return upper !== undefined && upper.layer > lower.layer && !upper.part.marking && !upper.part.joined;
}
