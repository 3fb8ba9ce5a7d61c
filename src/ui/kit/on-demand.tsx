import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * A component whose code is fetched when it is first rendered, or earlier by its `preload()`.
 * It shows nothing until the code has come, and `Fallback` if it does not come.
 */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Fallback: FunctionComponent<NoInfer<Props>>,
) {
  const shown = signal<FunctionComponent<Props> | null>(null);

  async function preload(): Promise<void> {
    shown.value = await load().catch(() => Fallback);
  }

  function OnDemand(props: Props) {
    const Shown = shown.value;

    useLayoutEffect(() => void preload(), []);
    return Shown && <Shown {...props} />;
  }

  return Object.assign(OnDemand, { preload });
}
