import { useEffect, useState } from 'preact/hooks';
import type { PlayerRun } from '../records/player-run.ts';
import type { Hub } from '../ui/hub/hub.ts';
import { HubScreen } from '../ui/hub/hub-screen.tsx';
import { randomSeed } from '../ui/hub/random-seed.ts';
import { pagesThatMatter } from '../ui/hub/way-in.ts';
import { PackNewsDialog } from '../ui/packs/pack-news-dialog.tsx';
import type { Replays } from '../ui/replay/replay-buttons.tsx';
import { ResultScreen } from '../ui/result/result-screen.tsx';
import { SettingsDialog } from '../ui/settings/settings-form.tsx';
import { exportSave } from '../ui/shell/download.ts';
import { ErasureDialog } from '../ui/shell/erasure-dialog.tsx';
import { NoticeDialog } from '../ui/shell/notice-dialog.tsx';
import { StorageWarning } from '../ui/shell/storage-warning.tsx';
import { TitleScreen } from '../ui/shell/title-screen.tsx';
import { Village } from '../ui/village/village.tsx';
import type { AppState } from './app-state.ts';
import { forgetLinkedRun, linkTo } from './link.ts';
import { packControls } from './packs/controls.ts';
import { RunScreen } from './play/run-screen.tsx';
import { LazyRecap } from './recap/lazy.tsx';
import { LazyReplayScreen } from './replay/lazy.tsx';
import { erasureRisk, hasBeenWarned, noteWarned } from './saving/erasure.ts';
import { exportBackup, importBackup } from './saving/transfer.ts';
import type { Screen, Session } from './session.ts';

interface SessionProps {
  app: AppState;
  session: Session;
}

function replaysOf({ app, session }: SessionProps): Replays {
  return {
    kept: session.replays.kept.value,
    request(request) {
      app.replayRequest.value = request;
    },
  };
}

function hubOf({ app, session }: SessionProps): Hub {
  const run = session.run.value;

  return {
    content: session.content,
    profile: session.profile.value,
    run,
    settings: app.env.settingsControls(session.content),
    erasureRisk: erasureRisk(),
    shelf: session.saver.shelf.value,
    packs: packControls(app),
    replays: replaysOf({ app, session }),
    updateOffer: app.updateOffer.value,
    installOffer: app.installOffer.value,
    begin: (choice) => session.begin(choice),
    resume: () => session.resume(),
    playAgain: (record) => void session.playAgain(record),
    changeProfile: (change) => session.changeProfile(change),
    site: app.site.state.value,
    visitSite: () => app.site.show(),
    exportText: () => exportBackup(session, app.env.settings),
    importText: (text) => void importBackup(session, app.env.settings, text),
    discard: (id) => void session.saver.discard(id),
  };
}

function Playing({
  app,
  session,
  playerRun,
  isRewound,
  covered,
}: SessionProps & { playerRun: PlayerRun; isRewound?: boolean; covered: boolean }) {
  const [inSettings, setInSettings] = useState(false);

  return (
    <>
      <RunScreen
        tracked={playerRun.tracked}
        content={playerRun.content}
        covered={covered || inSettings}
        onEvents={(events) => session.follow(events)}
        isRewound={isRewound}
        onFinished={(moments) => session.showResult(moments)}
        onLeave={() => session.showHub()}
        onOpenSettings={() => setInSettings(true)}
      />
      {inSettings && (
        <SettingsDialog {...app.env.settingsControls(session.content)} onClose={() => setInSettings(false)} />
      )}
    </>
  );
}

function Result({
  app,
  session,
  playerRun,
  result,
  moments,
  wasTriedAgain,
}: SessionProps & Extract<Screen, { name: 'result' }>) {
  const { dungeon, hero, tier, outcome } = result.record;
  const recap =
    outcome === 'died' && moments ? <LazyRecap content={playerRun.content} moments={moments} /> : null;

  return (
    <ResultScreen
      content={playerRun.content}
      result={result}
      link={linkTo(result.record, app.env.settings.value.clock)}
      replays={replaysOf({ app, session })}
      recap={recap}
      wasTriedAgain={wasTriedAgain}
      onTryFromHere={() => session.tryFromHere()}
      onRetry={() => void session.playAgain(result.record)}
      onNewMaze={() => session.begin({ dungeon, hero, tier, seed: randomSeed() })}
      onLeave={() => session.showHub()}
    />
  );
}

/** Once, when the player first comes back to the village with something to lose. */
function ErasureWarning({ app, session }: SessionProps) {
  const [risk, setRisk] = useState(() => (hasBeenWarned() ? null : erasureRisk()));
  const hasPlayed = session.profile.value.history.length > 0 || session.run.value !== null;
  const dismiss = () => {
    noteWarned();
    setRisk(null);
  };

  if (!risk || !hasPlayed) return null;
  return (
    <ErasureDialog
      risk={risk}
      onExport={() => exportBackup(session, app.env.settings).then(exportSave)}
      onClose={dismiss}
    />
  );
}

/** Whichever screen the session is on, under any notice. */
export function SessionScreens({ app, session }: SessionProps) {
  const screen = session.screen.value;
  const [notice] = session.notices.value;
  const news = app.packs.news.value;
  const request = app.replayRequest.value;
  const [knownPages] = useState(() => new Set(pagesThatMatter(hubOf({ app, session }))));
  const closeReplay = () => {
    app.replayRequest.value = null;
  };
  const dismissNews = () => {
    app.packs.news.value = null;
  };

  useEffect(() => {
    if (screen.name === 'hub' || screen.name === 'result') forgetLinkedRun();
  }, [screen]);

  return (
    <StorageWarning trouble={session.saver.trouble.value}>
      {screen.name === 'run' ? (
        <Playing
          app={app}
          session={session}
          playerRun={screen.playerRun}
          isRewound={screen.isRewound}
          covered={Boolean(app.fault.value ?? notice ?? news)}
        />
      ) : (
        <Village content={session.content} />
      )}
      {screen.name === 'title' && (
        <TitleScreen hub={hubOf({ app, session })} onEnter={() => session.showHub()} />
      )}
      {screen.name === 'hub' && <HubScreen hub={hubOf({ app, session })} known={knownPages} />}
      {screen.name === 'hub' && !notice && <ErasureWarning app={app} session={session} />}
      {screen.name === 'result' && <Result app={app} session={session} {...screen} />}
      {request && (
        <LazyReplayScreen
          session={session}
          request={request}
          watchedContent={app.watchedContent}
          onClose={closeReplay}
        />
      )}
      {notice && <NoticeDialog key={notice} notice={notice} onClose={() => session.dismiss(notice)} />}
      {news && <PackNewsDialog key={news} news={news} onClose={dismissNews} />}
    </StorageWarning>
  );
}
