import { useErrorBoundary, useState } from 'preact/hooks';
import { FaultDialog } from '../ui/shell/fault-dialog.tsx';
import { LoadingScreen } from '../ui/shell/loading-screen.tsx';
import { OtherTabScreen } from '../ui/shell/other-tab-screen.tsx';
import { ProblemsScreen } from '../ui/shell/problems-screen.tsx';
import type { AppState } from './app-state.ts';
import { SessionScreens } from './session-screens.tsx';

function CurrentStage({ app }: { app: AppState }) {
  const current = app.stage.value;

  switch (current.name) {
    case 'loading':
      return <LoadingScreen {...current} />;
    case 'problems':
      return <ProblemsScreen {...current} />;
    case 'otherTab':
      return <OtherTabScreen unstored={current.unstored.value} onTakeOver={current.takeOver} />;
    case 'session':
      return <SessionScreens app={app} session={current.session} />;
  }
}

export function App({ app }: { app: AppState }) {
  const [unrenderable] = useErrorBoundary((error) => {
    console.error(error);
    app.fault.value = { error };
  });
  const [attempt, setAttempt] = useState(0);
  const canCarryOn = !unrenderable && app.stage.value.name === 'session';
  const carryOn = () => {
    app.fault.value = null;
    // The error may have stopped the frame loop, so the screen is built anew.
    setAttempt(attempt + 1);
  };

  return (
    <>
      {!unrenderable && <CurrentStage app={app} key={attempt} />}
      {app.fault.value && (
        <FaultDialog error={app.fault.value.error} onCarryOn={canCarryOn ? carryOn : undefined} />
      )}
    </>
  );
}
