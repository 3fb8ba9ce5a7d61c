import type { Keeping, RunSnapshotV1 } from '../compat/library-1.ts';
import type { Kind } from '../content/kinds.ts';
import { hashOf } from '../core/hash.ts';
import type { Game } from '../game/game.ts';
import { perceive } from '../game/perceive.ts';
import { awaitsCommand } from '../game/step.ts';
import { inRows } from '../records/metrics.ts';
import type { AppState } from './app-state.ts';

const NO_RUN = { dungeon: null, floor: null, tick: null, hero: null, enemies: [] };

function describe(game: Game) {
  const { run } = game;
  const { dungeon, floor, tick, outcome, tested, explored, stairs, prompt, map } = perceive(game);

  return {
    dungeon,
    seed: run.start.seed,
    floor,
    tick,
    outcome,
    tested,
    awaitsCommand: awaitsCommand(game),
    prompt,
    hash: hashOf(run),
    hero: run.hero,
    enemies: run.floor.enemies,
    explored,
    stairs,
    fog: inRows(map.fog.join(''), map.width),
  };
}

/** Scripts read some of it, so the run's own fields may change only if `describe` still gives those. */
type RunSnapshot = Keeping<RunSnapshotV1, ReturnType<typeof describe>>;

function snapshot(app: AppState) {
  const { session } = app;
  const screen = session?.screen.value;
  const playerRun = screen && 'playerRun' in screen ? screen.playerRun : undefined;
  const run: RunSnapshot | undefined = playerRun && describe(playerRun.tracked.game);

  return structuredClone({
    screen: screen?.name ?? app.stage.value.name,
    clock: app.env.settings.value.clock,
    profile: session?.profile.value ?? null,
    ...(run ?? NO_RUN),
  });
}

function entries(app: AppState, kind: Kind) {
  return structuredClone(app.session?.content[kind].all);
}

/** `snapshot()` copies what is going on, unseen enemies included, and `entries(kind)` what the packs add up to. */
export function exposeSnapshot(app: AppState): void {
  Object.assign(window, {
    mazelight: { snapshot: () => snapshot(app), entries: (kind: Kind) => entries(app, kind) },
  });
}
