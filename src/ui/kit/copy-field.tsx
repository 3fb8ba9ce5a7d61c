import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { useText } from './text.ts';

/** Text to take away, such as a seed. Where the clipboard is refused, it is selected to be copied by hand. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const text = useText();
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<'copied' | 'refused'>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setResult('copied');
    } catch {
      field.current?.focus();
      field.current?.select();
      setResult('refused');
    }
  }

  return (
    <div class="copy-field">
      <label>
        <span class="muted">{label}</span>
        <input ref={field} class="field" readOnly value={value} onFocus={() => field.current?.select()} />
      </label>
      <Button onClick={copy}>{text.say(result === 'copied' ? 'kit-copied' : 'kit-copy')}</Button>
      {result === 'refused' && (
        <p class="fine" role="status">
          {text.say('kit-copy-by-hand')}
        </p>
      )}
    </div>
  );
}
