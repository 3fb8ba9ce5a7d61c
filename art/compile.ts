import { fileURLToPath } from 'node:url';
import { catalogue } from './catalogue.ts';
import { contactSheets } from './contact-sheet.ts';
import { outOfDate, withoutSource, writeArtwork } from './png-files.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const artworks = catalogue();
const changed = outOfDate(root, artworks);

for (const artwork of [...changed, ...contactSheets(artworks)]) {
  writeArtwork(root, artwork);
  console.log(`Wrote ${artwork.path}`);
}

for (const path of withoutSource(root, artworks)) {
  console.error(`${path} has no source. Add it to art/catalogue.ts, or delete it.`);
  process.exitCode = 1;
}

console.log(`${changed.length} of ${artworks.length} pictures changed.`);
