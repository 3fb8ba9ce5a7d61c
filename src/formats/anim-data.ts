import { FormatError } from './format-error.ts';
import { visitXml } from './xml.ts';

/** One `Anim` of a SpriteCollab `AnimData.xml`, as it was written. */
export interface WrittenAnim {
  /** The text of each child element, by its name in lower case. */
  fields: Map<string, string>;
  durations: string[];
}

/** The animations by their names in lower case. Unknown elements are passed over. */
export function readAnimData(xml: string): Map<string, WrittenAnim> {
  const anims = new Map<string, WrittenAnim>();
  let anim: WrittenAnim = { fields: new Map(), durations: [] };
  let path: string[] = [];
  let text = '';

  visitXml(xml, {
    open(name, _, parents) {
      path = [...parents, name];
      text = '';
    },
    text(piece) {
      text += piece;
    },
    close(name) {
      const place = path.join('/').toLowerCase();
      path.pop();

      if (place === 'animdata/anims/anim/durations/duration') anim.durations.push(text.trim());
      else if (/^animdata\/anims\/anim\/[^/]+$/.test(place)) anim.fields.set(name.toLowerCase(), text.trim());
      else if (place === 'animdata/anims/anim') {
        anims.set(anim.fields.get('name')?.toLowerCase() ?? '', anim);
        anim = { fields: new Map(), durations: [] };
      }
    },
  });

  if (anims.size === 0) throw new FormatError('It lists no animation under AnimData/Anims/Anim.');
  return anims;
}

/** Follows `CopyOf` to the name of the animation that has the picture. Nothing if the copies go round in a circle. */
export function originalOf(name: string, anims: ReadonlyMap<string, WrittenAnim>): string | undefined {
  const passed = new Set<string>();

  for (let current = name; !passed.has(current); ) {
    const copied = anims.get(current)?.fields.get('copyof')?.toLowerCase();
    if (!copied) return current;

    passed.add(current);
    current = copied;
  }
  return undefined;
}
