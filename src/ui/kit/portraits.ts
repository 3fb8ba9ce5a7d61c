import type { Content, PackFile } from '../../content/content.ts';

/** One picture for every sprite. A sprite folder gives a frame, unless its pack has a picture of the same name. */
export function portraitsOf({ sprites, spriteFolders }: Content): Content['sprites'] {
  const fromFolders = [...spriteFolders].map(([name, files]): [string, PackFile] => {
    const read = async () => (await import('../../view/pictures/animated.ts')).portraitPng(files);
    return [name, { pack: files[0]?.pack ?? '', path: `sprites/${name}`, read }];
  });

  return new Map([...fromFolders, ...sprites]);
}
