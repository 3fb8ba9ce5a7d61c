import type { LogEntry } from '../../records/tracked-run.ts';
import { type Line, lineOf } from '../../text/event-lines.ts';
import type { Translator } from '../../text/translator.ts';
import { useText } from '../kit/text.ts';

type NumberedLine = Line & { id: number; times: number };

/** A line that comes again at once is counted, so that three moths do not fill the log. */
export function lastLines(log: readonly LogEntry[], most: number, text: Translator): NumberedLine[] {
  const lines: NumberedLine[] = [];
  for (const { id, event } of log.toReversed()) {
    const line = lineOf(event, text);
    const [next] = lines;
    if (!line) continue;

    if (line.text === next?.text) next.times++;
    else if (lines.length === most) break;
    else lines.unshift({ ...line, id, times: 1 });
  }
  return lines;
}

/** The log holds events, and is put into words only here, so that it follows a change of language. */
export function LogLines({ log, most = log.length }: { log: readonly LogEntry[]; most?: number }) {
  return (
    <>
      {lastLines(log, most, useText()).map(({ id, text, tone, times }) => (
        <p key={id} class={`tone-${tone}`}>
          {times > 1 ? `${text} ×${times}` : text}
        </p>
      ))}
    </>
  );
}
