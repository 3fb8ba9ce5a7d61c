import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Something long with no controls in it. Keys stop on it to scroll it, and pass it by while all of it shows. */
export function Reading({ children, class: more = '' }: { children: ComponentChildren; class?: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);

  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;

    const observer = new ResizeObserver(() => setOverflows(box.scrollHeight > box.clientHeight));
    for (const part of [box, ...box.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [children]);

  return (
    <div ref={frame} class={`scrolls stack ${more}`} tabIndex={overflows ? 0 : undefined}>
      {children}
    </div>
  );
}
