import { escape as escapeHtml } from 'html-escaper';
import { extensionOf } from '../../formats/paths.ts';
import { LOCAL_ONLY } from '../../formats/site-index.ts';
import { decodeText } from '../../formats/text.ts';
import { encodeJson, encodeText } from '../../formats/write-text.ts';

const LOCAL_SCRIPT = new RegExp(`<script ${LOCAL_ONLY}>.*?</script>`, 'gs');
const TITLE = /(?<=<title>)[^<]*/;
const SITE_ID = /(?<=<meta name="mazelight-site" content=")[^"]*/;

/** A file of the site, under the game's own title if it has one. Most files have no title, and stay as they are. */
export async function branded(
  path: string,
  bytes: Uint8Array,
  title: string | undefined,
): Promise<Uint8Array> {
  const extension = extensionOf(path);

  if (extension === 'html') return encodeText(brandedPage((await decodeText(bytes)).text, title));
  if (extension !== 'webmanifest' || !title) return bytes;

  return encodeJson({ ...JSON.parse((await decodeText(bytes)).text), name: title, short_name: title });
}

/** The title names the game's saves too, because hosts such as itch.io put many games on one origin. */
function brandedPage(page: string, title: string | undefined): string {
  const published = page.replace(LOCAL_SCRIPT, '');
  if (!title) return published;

  const escaped = escapeHtml(title);
  return published.replace(TITLE, () => escaped).replace(SITE_ID, () => `game/${escaped}`);
}
