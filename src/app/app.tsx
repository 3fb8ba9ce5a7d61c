import { useErrorBoundary, useState } from 'preact/hooks';
import { FaultDialog } from '../ui/shell/fault-dialog.tsx';
import { LoadingScreen } from '../ui/shell/loading-screen.tsx';
import { OtherTabScreen } from '../ui/shell/other-tab-screen.tsx';
import { ProblemsScreen } from '../ui/shell/problems-screen.tsx';
import { SessionScreens } from './session-screens.tsx';
import { fault, stage } from './stage.ts';

function CurrentStage() {
  const current = stage.value;

  switch (current.name) {
    case 'loading':
      return <LoadingScreen {...current} />;
    case 'problems':
      return <ProblemsScreen {...current} />;
    case 'otherTab':
      return <OtherTabScreen onTakeOver={current.takeOver} />;
    case 'session':
      return <SessionScreens session={current.session} covered={fault.value !== null} />;
  }
}

export function App() {
  const [unrenderable] = useErrorBoundary((error) => {
    console.error(error);
    fault.value = { error };
  });
  const [attempt, setAttempt] = useState(0);
  const canCarryOn = !unrenderable && stage.value.name === 'session';
  const carryOn = () => {
    fault.value = null;
    // The error may have stopped the frame loop, so the screen is built anew.
    setAttempt(attempt + 1);
  };

  return (
    <>
      {!unrenderable && <CurrentStage key={attempt} />}
      {fault.value && <FaultDialog error={fault.value.error} onCarryOn={canCarryOn ? carryOn : undefined} />}
    </>
  );
}
