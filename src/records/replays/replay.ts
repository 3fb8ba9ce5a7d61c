import { type Catalogues, entriesOf } from '../../content/content.ts';
import { hashOf } from '../../core/hash.ts';
import { RULES_VERSION } from '../../game/version.ts';
import type { Film } from './film.ts';
import type { Script } from './script.ts';

/** What a run was played under. */
export interface Conditions {
  rulesVersion: number;
  contentHash: string;
}

/** Why a replay can never be verified: rules or packs changed in mid-run, or a part of it was not stored. */
export type Flaw = 'changed' | 'incomplete';

/** Both tracks of a run. */
export interface Replay extends Conditions, Script {
  flaw: Flaw | null;
  film: Film;
}

/** Why a replay cannot be verified here. */
export type Obstacle = Flaw | 'rules' | 'packs';

const contentHashes = new WeakMap<Catalogues, string>();

export function conditionsOf(content: Catalogues): Conditions {
  const contentHash = contentHashes.get(content) ?? hashOf(entriesOf(content));

  contentHashes.set(content, contentHash);
  return { rulesVersion: RULES_VERSION, contentHash };
}

export function obstacleTo(played: Conditions & Pick<Replay, 'flaw'>, content: Catalogues): Obstacle | null {
  const { rulesVersion, contentHash } = conditionsOf(content);

  if (played.flaw) return played.flaw;
  if (played.rulesVersion !== rulesVersion) return 'rules';
  return played.contentHash === contentHash ? null : 'packs';
}
