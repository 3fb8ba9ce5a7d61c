import { Environment, EnvironmentProvider } from '../app/environment.tsx';
import { preloadTouchHud } from '../app/play/run-hud.tsx';
import '../ui/kit/kit.css';
import './shell/workshop.css';
import { effect, signal } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { followDevices } from '../app/input/devices.ts';
import { readLink } from '../app/link.ts';
import { looseSources } from '../app/loading/site-sources.ts';
import { becomeWriter } from '../app/saving/writer-lock.ts';
import { storageName } from '../app/storage-name.ts';
import { listsOf } from '../content/editing/entry-lists.ts';
import { loadContent } from '../content/load.ts';
import { isError, type Problem, problemWithPack } from '../content/problem.ts';
import { fitInterface } from '../ui/kit/scale.ts';
import { portraitsOf } from '../ui/kit/sprite.tsx';
import { checkDraft } from './draft/check.ts';
import { emptyDraft, sizeOf } from './draft/draft.ts';
import { DraftStore } from './draft/draft-store.ts';
import { CannotOpen } from './shell/cannot-open.tsx';
import { workshopMessages } from './shell/language.ts';
import { listenForDrops } from './shell/take-files.ts';
import { historyStepOf } from './shell/undo-keys.ts';
import { WorkshopScreen } from './shell/workshop-screen.tsx';
import { type Shipped, Workshop } from './workshop.ts';

/** Typing is left alone for this long before the draft is checked. */
const CHECK_DELAY_MS = 150;

/** Typing that goes on after so long a pause is a new step of undo. */
const PAUSE_MS = 2000;

/** The size at which the small font is sharp. */
const TOOL_FONT_PIXELS = 12;

const STORE_NAME = storageName('workshop');
const env = new Environment(workshopMessages);
const isPlaying = signal(false);

function show(screen: ComponentChild): void {
  render(
    <EnvironmentProvider env={env}>{screen}</EnvironmentProvider>,
    document.getElementById('app') ?? document.body,
  );
  document.getElementById('last-resort')?.remove();
}

/** A test run has the game's own scale. The tools are denser, whatever the window. */
function fit(): void {
  const { textSize } = env.settings.value;
  const { style } = document.documentElement;
  fitInterface(textSize);
  if (isPlaying.value) return;

  style.setProperty('--px', '1px');
  style.setProperty('--fine', '1rem');
  style.fontSize = `${TOOL_FONT_PIXELS * textSize}px`;
}

function halt(problems: readonly Problem[]): void {
  show(<CannotOpen reason="packs" problems={problems} onRetry={() => location.reload()} />);
}

/** Null, with the reason on show, if the site's packs do not load. */
async function loadShipped(): Promise<Shipped | null> {
  const sources = await looseSources();
  const { content, problems } = await loadContent(sources);
  if (!content) halt(problems.filter(isError));

  return content && { sources, content, lists: await Promise.all(sources.map(listsOf)) };
}

function followDraft(workshop: Workshop, store: DraftStore): void {
  const { content } = workshop.shipped;
  let stored = workshop.draft;

  effect(() => {
    const { draft } = workshop;
    if (draft === stored) return;

    stored = draft;
    void store.save(draft);
    const check = setTimeout(() => void workshop.check(), CHECK_DELAY_MS);
    const pause = setTimeout(() => workshop.history.endGesture(), PAUSE_MS);
    return () => [check, pause].forEach(clearTimeout);
  });
  effect(() => {
    env.ui.sprites.value = portraitsOf({ ...content, ...workshop.pictures.value });
  });
  effect(() => {
    isPlaying.value = workshop.trial.value !== null;
    if (!isPlaying.value) void env.setLanguage(env.languageFor(content), content);
  });
}

function listenToPage(workshop: Workshop, store: DraftStore): void {
  addEventListener('keydown', (event) => {
    const hasOwnUndo = event.target instanceof Element && event.target.closest('.cm-editor, dialog');
    const step = historyStepOf(event);
    if (!step || hasOwnUndo || isPlaying.peek()) return;

    event.preventDefault();
    workshop.history[step]();
  });

  addEventListener('pointerdown', () => workshop.history.endGesture(), { capture: true });
  addEventListener('focusin', ({ target }) => {
    // A room's cell takes the focus in the middle of a stroke.
    if (!(target instanceof HTMLButtonElement)) workshop.history.endGesture();
  });

  addEventListener('beforeunload', (event) => {
    const hasWork = sizeOf(workshop.draft) > 0 || workshop.history.canUndo.peek();
    if (hasWork && store.state.peek() !== 'saved') event.preventDefault();
  });

  // A fault in a test run must not leave the designer stuck in it.
  const onFault = (error: unknown) => {
    workshop.trial.value = null;
    workshop.fail(error);
  };
  addEventListener('error', ({ error }) => error && onFault(error));
  addEventListener('unhandledrejection', ({ reason }) => onFault(reason));
  listenForDrops(workshop);
}

async function start(): Promise<void> {
  const shipped = await loadShipped();
  if (!shipped) return;

  const store = new DraftStore();

  // Two tabs would each write over the other's draft.
  await becomeWriter(STORE_NAME, {
    onBusy: (takeOver) => show(<CannotOpen reason="other-tab" onRetry={takeOver} />),
    onLost() {
      show(<CannotOpen reason="other-tab" unstored={store.close()} onRetry={() => location.reload()} />);
    },
  });

  const draft = (await store.open(STORE_NAME)) ?? emptyDraft(shipped.content.packs.map(({ id }) => id));
  const workshop = new Workshop(shipped, await checkDraft(shipped.sources, draft));

  followDraft(workshop, store);
  listenToPage(workshop, store);
  show(<WorkshopScreen workshop={workshop} store={store} />);
}

env.settings.override(readLink(location.search).settings);
followDevices(env);
preloadTouchHud(env.ui);
effect(fit);
addEventListener('resize', fit);

env
  .setLanguage(env.languageFor())
  .then(start)
  .catch((error) => halt([problemWithPack('', error)]));
