import { useText } from '../kit/text.ts';

/** In place of a page whose code could not be fetched. */
export function PageFailed() {
  return (
    <p class="panel hub-sheet" role="alert">
      {useText().say('page-failed')}
    </p>
  );
}
