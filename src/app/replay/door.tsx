import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ReplayTrouble } from '../../ui/replay/replay-trouble.tsx';
import type { ReplayScreenProps } from './replay-screen.tsx';

/** All that the game loads of the viewer until a replay is asked for. */
export function ReplayDoor(props: ReplayScreenProps) {
  const [loaded, setLoaded] = useState<{ ReplayScreen?: ComponentType<ReplayScreenProps> }>();

  useEffect(() => {
    import('./replay-screen.tsx').then(setLoaded, () => setLoaded({}));
  }, []);

  if (!loaded) return null;
  return loaded.ReplayScreen ? <loaded.ReplayScreen {...props} /> : <ReplayTrouble trouble="offline" />;
}
