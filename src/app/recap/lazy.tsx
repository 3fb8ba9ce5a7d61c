import { onDemand } from '../../ui/kit/on-demand.tsx';

/** The result is whole without it, so one that cannot be fetched shows nothing. */
export const LazyRecap = onDemand(
  async () => (await import('./recap-panel.tsx')).RecapPanel,
  () => null,
);
