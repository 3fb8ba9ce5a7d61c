import { Bar } from '../kit/bar.tsx';
import { useText } from '../kit/text.ts';

export function LoadingScreen({ share }: { share: number }) {
  const label = useText().find('loading') ?? '';

  return (
    <main class="screen centred loading">
      <p class="gold">{label}</p>
      <Bar value={share} most={1} tone="gold" label={label} />
    </main>
  );
}
