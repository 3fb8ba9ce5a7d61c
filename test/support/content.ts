import { shippedPacks } from '../../src/cli/disk-packs.ts';
import type { Content } from '../../src/content/content.ts';
import { type Loaded, loadContent } from '../../src/content/load.ts';
import { type PackSource, packInMemory } from '../../src/content/pack-source.ts';
import { formatProblem, isError } from '../../src/content/problem.ts';

/** By path: bytes, text, or anything else to be written as JSON. */
export type Files = Record<string, unknown>;

export const shippedSources = await shippedPacks();

export const shipped = orThrow(await loadContent(shippedSources));

/** The shipped content with one more pack on top. */
export async function contentWith(files: Files): Promise<Content> {
  return orThrow(await loadContent([...shippedSources, packOf(files)]));
}

export function packOf(files: Files, name = 'test'): PackSource {
  return packInMemory(name, new Map(Object.entries(files).map(([path, value]) => [path, bytesOf(value)])));
}

export function bytesOf(value: unknown): Uint8Array {
  if (value instanceof Uint8Array) return value;
  return new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value, null, 2));
}

function orThrow({ content, problems }: Loaded): Content {
  if (!content) throw new Error(problems.filter(isError).map(formatProblem).join('\n'));
  return content;
}
