import { isPicture, PACK_INDEX } from '../../../formats/site-index.ts';
import { fromCopy, keepPicture } from './copy.ts';
import { askServer } from './network.ts';
import { addressOf, packPathsIn } from './site.ts';

type Files = Map<string, Response | undefined>;

/** A page that came from the server, and so takes its packs from there for as long as the server answers. */
export class Visit {
  private data: Promise<Files | undefined> | undefined;
  private isCutOff = false;

  /** Nothing if the offline copy should answer instead. */
  async read(path: string): Promise<Response | undefined> {
    if (path === PACK_INDEX) this.data ??= readPackData();

    if (this.data) {
      const data = await this.data;
      if (!data) return undefined;
      if (data.has(path)) return data.get(path)?.clone();
    }
    return this.isCutOff ? undefined : this.readAlone(path);
  }

  /** A picture is asked for long after the rest, and by then the server may have dropped it. */
  private async readAlone(path: string): Promise<Response | undefined> {
    const [answer] = (await askServer([addressOf(path)])) ?? [];
    if (!answer) this.isCutOff = true;
    if (answer?.ok && isPicture(path)) keepPicture(path, answer.clone()).catch(() => {});

    return answer?.ok ? answer : ((await fromCopy(path)) ?? answer);
  }
}

/** The index with all the data that it names, or none: entries from two editions of a pack may not fit together. */
async function readPackData(): Promise<Files | undefined> {
  const [index] = (await askServer([addressOf(PACK_INDEX)])) ?? [];
  if (!index) return undefined;

  const paths = await dataNamedBy(index);
  const answers = await askServer(paths.map(addressOf));

  return answers && new Map([[PACK_INDEX, index], ...paths.map((path, at) => [path, answers[at]] as const)]);
}

/** A broken index names nothing, and the page says what is wrong with it. */
async function dataNamedBy(index: Response): Promise<string[]> {
  try {
    return packPathsIn(await index.clone().text()).filter((path) => path !== PACK_INDEX && !isPicture(path));
  } catch {
    return [];
  }
}
