import { useEffect, useState } from 'preact/hooks';
import type { PlayerRun } from '../records/player-run.ts';
import type { RunResult } from '../records/progress/payout.ts';
import type { Hub } from '../ui/hub/hub.ts';
import { HubScreen } from '../ui/hub/hub-screen.tsx';
import { randomSeed } from '../ui/hub/random-seed.ts';
import { PackNewsDialog } from '../ui/packs/pack-news-dialog.tsx';
import { replayRequest } from '../ui/replay/requests.ts';
import { ResultScreen } from '../ui/result/result-screen.tsx';
import { type SettingsControls, SettingsDialog } from '../ui/settings/settings-form.tsx';
import { NoticeDialog } from '../ui/shell/notice-dialog.tsx';
import { StorageWarning } from '../ui/shell/storage-warning.tsx';
import { TitleScreen } from '../ui/shell/title-screen.tsx';
import { Village } from '../ui/village/village.tsx';
import { languageFor, languagesOf } from './language.ts';
import { forgetLinkedRun, linkTo } from './link.ts';
import { site, visitSite } from './loading/site-content.ts';
import { packControls } from './packs/controls.ts';
import { dismissPackNews, packNews } from './packs/packs.ts';
import { RunScreen } from './play/run-screen.tsx';
import { LazyReplayScreen } from './replay/lazy.tsx';
import type { Session } from './session.ts';
import { changeSettings, settings } from './settings.ts';

interface SessionProps {
  session: Session;
}

function settingsControls({ content }: Session): SettingsControls {
  const values = { ...settings.value, language: languageFor(content) };
  return { values, languages: languagesOf(content), change: changeSettings };
}

function hubOf(session: Session): Hub {
  const run = session.run.value;

  return {
    content: session.content,
    profile: session.profile.value,
    run,
    settings: settingsControls(session),
    shelf: session.saver.shelf.value,
    packs: packControls(),
    begin: (choice) => session.begin(choice),
    resume: () => session.resume(),
    playAgain: (record) => void session.playAgain(record),
    changeProfile: (change) => session.changeProfile(change),
    site: site.value,
    visitSite,
    exportText: () => session.exportText(),
    importText: (text) => session.importText(text),
    discard: (id) => void session.saver.discard(id),
  };
}

function Playing({ session, playerRun, covered }: SessionProps & { playerRun: PlayerRun; covered: boolean }) {
  const [inSettings, setInSettings] = useState(false);

  return (
    <>
      <RunScreen
        tracked={playerRun.tracked}
        content={playerRun.content}
        covered={covered || inSettings}
        onEvents={(events) => session.follow(events)}
        onFinished={() => session.showResult()}
        onLeave={() => session.showHub()}
        onOpenSettings={() => setInSettings(true)}
      />
      {inSettings && <SettingsDialog {...settingsControls(session)} onClose={() => setInSettings(false)} />}
    </>
  );
}

function Result({ session, playerRun, result }: SessionProps & { playerRun: PlayerRun; result: RunResult }) {
  const { dungeon, hero } = result.record;

  return (
    <ResultScreen
      content={playerRun.content}
      result={result}
      link={linkTo(result.record, settings.value.clock)}
      onRetry={() => void session.playAgain(result.record)}
      onNewMaze={() => session.begin({ dungeon, hero, seed: randomSeed() })}
      onLeave={() => session.showHub()}
    />
  );
}

/** Whichever screen the session is on, under any notice. `covered` says that something else lies over it too. */
export function SessionScreens({ session, covered }: SessionProps & { covered: boolean }) {
  const screen = session.screen.value;
  const [notice] = session.notices.value;
  const news = packNews.value;

  useEffect(() => {
    if (screen.name === 'hub' || screen.name === 'result') forgetLinkedRun();
  }, [screen]);

  return (
    <StorageWarning trouble={session.saver.trouble.value}>
      {screen.name === 'run' ? (
        <Playing
          session={session}
          playerRun={screen.playerRun}
          covered={covered || Boolean(notice ?? news)}
        />
      ) : (
        <Village content={session.content} />
      )}
      {screen.name === 'title' && <TitleScreen hub={hubOf(session)} onEnter={() => session.showHub()} />}
      {screen.name === 'hub' && <HubScreen hub={hubOf(session)} />}
      {screen.name === 'result' && (
        <Result session={session} playerRun={screen.playerRun} result={screen.result} />
      )}
      {replayRequest.value && <LazyReplayScreen session={session} request={replayRequest.value} />}
      {notice && <NoticeDialog key={notice} notice={notice} onClose={() => session.dismiss(notice)} />}
      {news && <PackNewsDialog key={news} news={news} onClose={dismissPackNews} />}
    </StorageWarning>
  );
}
