import type { LogEntry } from '../../records/tracked-run.ts';
import { type Line, lineOf } from '../../text/event-lines.ts';
import type { Translator } from '../../text/translator.ts';
import { useText } from '../kit/text.ts';

type NumberedLine = Line & { id: number };

function lastLines(log: readonly LogEntry[], most: number, text: Translator): NumberedLine[] {
  const lines: NumberedLine[] = [];
  for (const { id, event } of log.toReversed()) {
    const line = lineOf(event, text);
    if (line) lines.unshift({ ...line, id });
    if (lines.length === most) break;
  }
  return lines;
}

/** The log holds events, and is put into words only here, so that it follows a change of language. */
export function LogLines({ log, most = log.length }: { log: readonly LogEntry[]; most?: number }) {
  return (
    <>
      {lastLines(log, most, useText()).map(({ id, text, tone }) => (
        <p key={id} class={`tone-${tone}`}>
          {text}
        </p>
      ))}
    </>
  );
}
