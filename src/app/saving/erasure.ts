import type { ErasureRisk } from '../../ui/shell/erasure-dialog.tsx';
import { storageName } from '../storage-name.ts';

/** WebKit's tracking prevention erases what sites store, and every browser on an iPhone or an iPad is WebKit. */
export function erasureRisk(): ErasureRisk | null {
  if (navigator.vendor !== 'Apple Computer, Inc.') return null;

  const isInForeignFrame = [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
  if (isInForeignFrame) return 'frame';
  return matchMedia('(display-mode: standalone)').matches ? null : 'week';
}

export function hasBeenWarned(): boolean {
  try {
    return localStorage.getItem(storageName('warned-of-erasure')) !== null;
  } catch {
    // Where storage is refused, a warning that nothing is being saved says more.
    return true;
  }
}

export function noteWarned(): void {
  try {
    localStorage.setItem(storageName('warned-of-erasure'), 'yes');
  } catch {
    // Storage is full, so the next visit warns again.
  }
}
