import { type IDBPDatabase, openDB } from 'idb';

/** Raise it when the stores or the journal change, or what one of them holds under no version of its own. */
export const LAYOUT_VERSION = 1;

/** What browsers throw when a connection has been closed under the page, or closes in mid-transaction. */
const CONNECTION_ERRORS = ['InvalidStateError', 'UnknownError', 'AbortError'];

type LayOut<Tables> = (empty: IDBPDatabase<Tables>) => void;

/**
 * A database that connects again whenever it has to. A browser closes connections when the site's data is cleared,
 * and Safari closes those of background tabs.
 */
export class Database<Tables = unknown> {
  private readonly name: string;
  private readonly layOut: LayOut<Tables>;
  private readonly onClosed: () => void;
  private connection: IDBPDatabase<Tables> | undefined;
  private connecting: Promise<IDBPDatabase<Tables>> | undefined;

  /** `layOut` gives a new database its stores. After `onClosed`, whatever was stored may be gone. */
  constructor(name: string, layOut: LayOut<Tables>, onClosed = () => {}) {
    this.name = name;
    this.layOut = layOut;
    this.onClosed = onClosed;
  }

  /** Calls `work` at once if there is a connection, and once more if that turns out to be dead. */
  async use<Result>(work: (connection: IDBPDatabase<Tables>) => Promise<Result>): Promise<Result> {
    let { connection } = this;

    try {
      connection ??= await this.connect();
      return await work(connection);
    } catch (error) {
      if (!CONNECTION_ERRORS.includes(nameOf(error))) throw error;

      if (connection) this.drop(connection);
      const result = await work(this.connection ?? (await this.connect()));
      this.onClosed();
      return result;
    }
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private connect(): Promise<IDBPDatabase<Tables>> {
    this.connecting ??= this.open().finally(() => {
      this.connecting = undefined;
    });
    return this.connecting;
  }

  private async open(): Promise<IDBPDatabase<Tables>> {
    const connection = await openDB<Tables>(this.name, LAYOUT_VERSION, { upgrade: this.layOut });
    const onClosed = () => {
      this.drop(connection);
      this.onClosed();
    };

    connection.addEventListener('close', onClosed);
    // A newer version of the game would otherwise have to wait for as long as this tab stayed open.
    connection.addEventListener('versionchange', onClosed);
    this.connection = connection;
    return connection;
  }

  private drop(connection: IDBPDatabase<Tables>): void {
    if (connection === this.connection) this.close();
  }
}

/** Whether opening failed because a newer version of the game has changed the layout. */
export function isNewerLayout(error: unknown): boolean {
  return nameOf(error) === 'VersionError';
}

export function isQuotaError(error: unknown): boolean {
  return nameOf(error) === 'QuotaExceededError';
}

function nameOf(error: unknown): string {
  return error instanceof Error ? error.name : '';
}
