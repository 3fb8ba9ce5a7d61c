import { onDemand } from '../../ui/kit/on-demand.tsx';
import { ReplayTrouble } from '../../ui/replay/replay-trouble.tsx';

/** All that the game loads of the viewer until a replay is asked for. */
export const LazyReplayScreen = onDemand(
  async () => (await import('./replay-screen.tsx')).ReplayScreen,
  ({ onClose }) => <ReplayTrouble trouble="offline" onClose={onClose} />,
);
