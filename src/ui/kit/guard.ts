import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * For what opens in the middle of play, when keys are being held and mashed. It is armed once `postpone` has not been
 * called for `quietMs`.
 */
export function useGuard(quietMs: number) {
  const [armed, setArmed] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function postpone() {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setArmed(true), quietMs);
  }

  useLayoutEffect(() => {
    postpone();
    return () => clearTimeout(timer.current);
  }, []);

  return { armed, postpone };
}
