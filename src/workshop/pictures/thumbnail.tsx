import { useEffect, useState } from 'preact/hooks';
import type { PackFile } from '../../content/content.ts';
import { pictureOf } from '../../content/editing/library.ts';
import { textAt } from '../../content/editing/values.ts';
import { foldId } from '../../content/ids.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import type { Referent } from '../../content/schemas/fields.ts';
import { Sprite } from '../../ui/kit/sprite.tsx';
import { useWorkshop } from '../workshop.ts';

const MAIN_SHEET = /\/tileset_0\.png$/i;

interface ThumbnailProps {
  of: Referent;
  name: string;
  size: number;
}

/** The picture that stands for a sprite, a tileset or an entry. Some kinds have none. */
export function Thumbnail({ of, name, size }: ThumbnailProps) {
  const workshop = useWorkshop();
  if (of === 'sprites') return <Sprite name={name} size={size} />;

  if (of === 'tilesets') {
    const sheet = workshop.pictures.value.tilesets
      .get(foldId(name))
      ?.find(({ path }) => MAIN_SHEET.test(path));
    return sheet ? <Swatch sheet={sheet} size={size} /> : <Sprite name="" size={size} />;
  }

  const card = workshop.library.value.find({ kind: of, id: name });
  const sprite = card && pictureOf(card);
  if (sprite) return <Sprite name={sprite} size={size} />;

  const [type, tileset, biome] = ['type', 'tileset', 'biome'].map((field) => textAt(card?.fields, field));
  if (of === 'skills' && type) return <Thumbnail of="types" name={type} size={size} />;
  if (tileset) return <Thumbnail of="tilesets" name={tileset} size={size} />;
  return of === 'dungeons' ? <Thumbnail of="biomes" name={biome ?? DEFAULT_ID} size={size} /> : null;
}

const addresses = new WeakMap<PackFile, Promise<string>>();

/** An address for an `<img>`. It is empty until the file has been read, or if it cannot be. */
export function useAddress(file: PackFile): string {
  const [address, setAddress] = useState('');

  useEffect(() => {
    const made =
      addresses.get(file) ??
      file.read().then(
        (bytes) => URL.createObjectURL(new Blob([Uint8Array.from(bytes)], { type: 'image/png' })),
        () => '',
      );
    addresses.set(file, made);
    void made.then(setAddress);
  }, [file]);

  return address;
}

/** The block of wall at the top left of a tileset's sheet. */
function Swatch({ sheet, size }: { sheet: PackFile; size: number }) {
  const address = useAddress(sheet);
  const style = { width: `${size}px`, height: `${size}px`, backgroundImage: address && `url(${address})` };

  return <span class="swatch" style={style} />;
}
