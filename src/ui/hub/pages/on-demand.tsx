import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';

type Page = FunctionComponent<PageProps>;

/** A page whose code is fetched when it is first opened. */
export function onDemand(load: () => Promise<Page>): Page {
  const loaded = signal<Page | 'failed' | undefined>(undefined);

  return function PageOnDemand({ hub }) {
    const text = useText();
    const Loaded = loaded.value;

    useEffect(() => {
      load()
        .catch(() => 'failed' as const)
        .then((page) => {
          loaded.value = page;
        });
    }, []);

    if (Loaded === 'failed') return <p class="panel hub-sheet">{text.say('page-failed')}</p>;
    return Loaded ? <Loaded hub={hub} /> : null;
  };
}
