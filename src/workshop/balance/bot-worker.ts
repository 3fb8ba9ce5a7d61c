import { playRun } from '../../balance/bot-run.ts';
import { type Catalogues, cataloguesOf } from '../../content/content.ts';
import type { Order, Side } from './comparison.ts';

const games = new Map<Side, Catalogues>();

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if ('entries' in order) {
    games.set(order.side, cataloguesOf(order.entries));
    return;
  }

  const content = games.get(order.side);
  if (!content) throw new Error(`A run came before the ${order.side} content.`);
  postMessage(playRun(content, order.plan).result());
});
