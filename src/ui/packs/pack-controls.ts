import type { Problem } from '../../content/problem.ts';

export interface PackRow {
  name: string;
  on: boolean;
  /** The player installed it. The site's own can only be switched off. */
  removable: boolean;
  broken: boolean;
}

/** A change that cannot be made changes nothing, and is explained in `PackNews`. */
export interface PackControls {
  /** In the order in which they are loaded. */
  list: readonly PackRow[];
  /** Of those that are on. */
  problems: readonly Problem[];
  install(files: readonly File[]): Promise<void>;
  remove(name: string): Promise<void>;
  switchPack(name: string, on: boolean): Promise<void>;
}

export interface PackNews {
  action: 'install' | 'remove' | 'switch';
  names: readonly string[];
  /** What is `unstored` holds until the page is closed. */
  result: 'done' | 'unstored' | 'refused';
  problems: readonly Problem[];
}
