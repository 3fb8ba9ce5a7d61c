import { useState } from 'preact/hooks';
import type { PackFile } from '../../content/content.ts';
import { nameOf, pictureOf } from '../../content/editing/library.ts';
import { foldId } from '../../content/ids.ts';
import { DRAFT_SOURCE } from '../../content/pack-source.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { withAssets } from '../draft/draft.ts';
import { isPicture } from '../draft/pictures.ts';
import { type Naming, NamingDialog } from '../entries/naming-dialog.tsx';
import { Findings } from '../form/field-row.tsx';
import { Glyph } from '../shell/controls.tsx';
import { FileButton } from '../shell/file-button.tsx';
import { MOST_LISTED, SearchBox, Unlisted } from '../shell/listing.tsx';
import { takeFiles } from '../shell/take-files.ts';
import { useWorkshop, type Workshop } from '../workshop.ts';
import { SpritePreview } from './sprite-preview.tsx';
import { Thumbnail, useAddress } from './thumbnail.tsx';

interface Art {
  of: 'sprites' | 'tilesets';
  name: string;
  files: readonly PackFile[];
  isOwn: boolean;
}

/** The draft's own comes first. */
function allArt(workshop: Workshop): Art[] {
  const { sprites, spriteFolders, tilesets } = workshop.pictures.value;

  const art = (['sprites', 'tilesets'] as const).flatMap((of) =>
    workshop.namesOf(of).map((name) => {
      const found =
        of === 'sprites' ? [sprites.get(name), spriteFolders.get(name)] : [tilesets.get(foldId(name))];
      const files = found.flatMap((each) => each ?? []);
      return { of, name, files, isOwn: files.some(({ pack }) => pack === DRAFT_SOURCE) };
    }),
  );
  return art.sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
}

export function PicturesTab() {
  const workshop = useWorkshop();
  const text = useText();
  const [query, setQuery] = useState('');

  const all = allArt(workshop);
  const listed = all.filter(({ name }) => foldId(name).includes(foldId(query)));
  const selected =
    all.find(({ files }) => files.some(({ path }) => path === workshop.selectedPicture.value)) ?? all[0];
  const take = (files: readonly File[]) => takeFiles(workshop, files);

  return (
    <div class="split">
      <section class="panel sheet grows">
        <div class="drop-hint">
          <p class="grows">{text.say('workshop-pictures-about')}</p>
          <FileButton label={text.say('workshop-pictures-add')} accept=".png" multiple onFiles={take} />
          <FileButton label={text.say('workshop-pictures-folder')} folder onFiles={take} />
        </div>
        <SearchBox value={query} onChange={setQuery} />
        <div class="tiles scrolls">
          {listed.slice(0, MOST_LISTED).map((art) => (
            <button
              key={`${art.of} ${art.name}`}
              type="button"
              class={`tile ${art.isOwn ? 'gold' : ''}`}
              aria-pressed={art === selected}
              onClick={() => {
                workshop.selectedPicture.value = art.files[0]?.path ?? null;
              }}
            >
              <Thumbnail of={art.of} name={art.name} size={48} />
              <span>{art.name}</span>
            </button>
          ))}
        </div>
        <Unlisted total={listed.length} />
      </section>
      {selected && <Details art={selected} />}
    </div>
  );
}

function Details({ art: { of, name, files, isOwn } }: { art: Art }) {
  const workshop = useWorkshop();
  const text = useText();
  const [naming, setNaming] = useState<Naming | null>(null);
  const wearers = workshop.library.value
    .all('monsters')
    .filter((card) => foldId(pictureOf(card) ?? '') === name);
  const findings = workshop.verdict.value.findings.filter(({ file }) =>
    files.some(({ path }) => path === file),
  );
  const otherFiles = [...workshop.draft.assets.keys()].filter((path) => !isPicture(path));

  const remove = (paths: readonly string[]) =>
    workshop.history.change(
      withAssets(
        workshop.draft,
        paths.map((path) => [path, undefined]),
      ),
    );

  return (
    <section class="panel sheet side art-details">
      <h2>{name}</h2>
      {of === 'sprites' ? <SpritePreview name={name} /> : files[0] && <Sheet file={files[0]} />}
      <p class="muted">{text.say(`workshop-art-${of}`)}</p>
      <Findings findings={findings} />
      {of === 'sprites' && (
        <Button
          tone="primary"
          icon="icon_skull"
          onClick={() => setNaming({ act: 'new', kind: 'monsters', sprite: name })}
        >
          {text.say('workshop-art-monster')}
        </Button>
      )}
      {wearers.slice(0, MOST_LISTED).map((card) => (
        <Button key={card.id} onClick={() => workshop.open(card)}>
          {text.say('workshop-go-to', { name: nameOf(card) })}
        </Button>
      ))}
      {isOwn && (
        <Button tone="danger" onClick={() => remove(files.map(({ path }) => path))}>
          {text.say('workshop-delete')}
        </Button>
      )}
      {otherFiles.map((path) => (
        <p key={path} class="row muted">
          {path}
          <Glyph
            shape="remove"
            label={text.say('workshop-remove', { name: path })}
            onClick={() => remove([path])}
          />
        </p>
      ))}
      {naming && <NamingDialog naming={naming} onClose={() => setNaming(null)} />}
    </section>
  );
}

function Sheet({ file }: { file: PackFile }) {
  const address = useAddress(file);
  return address ? <img class="tileset-sheet" src={address} alt={file.path} /> : null;
}
