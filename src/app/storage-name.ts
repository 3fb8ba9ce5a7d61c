/** Games on one host can share an origin, so everything stored is named after the site. */
export function storageName(purpose: string): string {
  const site = document.querySelector<HTMLMetaElement>('meta[name="mazelight-site"]')?.content;
  return `${site || 'mazelight'}/${purpose}`;
}
