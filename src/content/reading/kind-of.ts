import { foldKey, type SourceFile } from '../../formats/located.ts';
import { knowsKind } from '../format-version.ts';
import { KINDS, type Kind } from '../kinds.ts';

export function kindNamed(name: string): Kind | undefined {
  const folded = foldKey(name);
  return KINDS.find((kind) => foldKey(kind) === folded);
}

/** As `kindNamed`, but for the kinds that a file's format has. */
export function knownKindNamed(name: string, file: SourceFile): Kind | undefined {
  const kind = kindNamed(name);
  return kind && knowsKind(file, kind) ? kind : undefined;
}
