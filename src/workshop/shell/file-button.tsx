import { useRef } from 'preact/hooks';
import { Button } from '../../ui/kit/button.tsx';

interface FileButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  onFiles(files: readonly File[]): void;
}

export function FileButton({ label, folder, onFiles, ...limits }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);

  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    onFiles([...(currentTarget.files ?? [])]);
    // So that the same file can be chosen again once it has been mended.
    currentTarget.value = '';
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        {...limits}
        {...(folder && { webkitdirectory: true })}
        onChange={onChange}
      />
    </>
  );
}
