import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../content/content.ts';
import { BASE_LANGUAGE } from '../text/languages.ts';
import { UiContext, UiState } from '../ui/kit/ui-state.ts';
import type { SettingsControls } from '../ui/settings/settings-form.tsx';
import { PadState } from './input/gamepad/pads.ts';
import { type ExtraMessages, LanguageLoader, languagesOf } from './language.ts';
import { SettingsStore } from './settings.ts';
import { LazySound } from './sound/lazy.ts';

/** What any page needs to show a run. The game and the workshop each make one as they start. */
export class Environment {
  readonly ui = new UiState();
  readonly settings = new SettingsStore();
  readonly sound = new LazySound(this.settings);
  readonly pads = new PadState();
  private readonly languages: LanguageLoader;

  constructor(extraMessages?: ExtraMessages) {
    this.languages = new LanguageLoader(this.ui.translator, extraMessages);
  }

  /** The player's language if the interface or a pack has it, and otherwise English. */
  languageFor(content?: Content): string {
    const { language } = this.settings.value;
    return languagesOf(content).includes(language) ? language : BASE_LANGUAGE;
  }

  /** Puts all text on screen into `language`. Call it again once there is content, for its names and locales. */
  setLanguage(language: string, content?: Content): Promise<void> {
    return this.languages.load(language, content);
  }

  settingsControls(content: Content): SettingsControls {
    return {
      values: { ...this.settings.value, language: this.languageFor(content) },
      languages: languagesOf(content),
      change: (changes) => this.settings.change(changes),
    };
  }
}

const EnvironmentContext = createContext<Environment | null>(null);

export function EnvironmentProvider({ env, children }: { env: Environment; children: ComponentChildren }) {
  return (
    <EnvironmentContext.Provider value={env}>
      <UiContext.Provider value={env.ui}>{children}</UiContext.Provider>
    </EnvironmentContext.Provider>
  );
}

export function useEnvironment(): Environment {
  const env = useContext(EnvironmentContext);
  if (!env) throw new Error('This component belongs inside an EnvironmentProvider.');
  return env;
}
