/** Beside the pages, so that it covers the site's folder and no other. */
export const WORKER_FILE = 'offline-worker.js';

/** The `<meta>` by which a built page names its build. */
export const BUILD_META = 'mazelight-build';

/** What a worker is told of the build that it belongs to. Paths are from the site's folder. */
export interface Build {
  /** Depends on the code alone, so a game that is published under any title and with any packs keeps it. */
  id: string;
  /** Scripts, styles and fonts, each with the `integrity` that it must have. */
  assets: Record<string, string>;
  pages: string[];
  /** The manifest and the icons, which a publisher may replace. */
  brandingFiles: string[];
}

/** `refresh` renews the offline copy. `take-over` asks a waiting worker to begin, and is answered with a boolean. */
export type WorkerRequest = 'refresh' | 'take-over';
