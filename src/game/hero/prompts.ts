import { SKILL_SLOTS } from '../../content/schemas/heroes.ts';
import { sameCell } from '../../core/cell.ts';
import { applyEffects } from '../effects/effect.ts';
import { goToFloor } from '../floor/enter.ts';
import { dice, emit, type Game } from '../game.ts';
import type { Boon } from '../perception.ts';
import { canPay } from '../queries/prices.ts';
import { gainItem, hasRoomFor } from './bag.ts';
import { drawBoons, gainRelic, learnSkill, redrawsLeft } from './boons.ts';
import { answerPedestal } from './pedestals.ts';
import { gainGold, spendPp } from './rewards.ts';

/** An option that the prompt does not have leaves it open. */
export function answerPrompt(game: Game, option: number): void {
  const { prompt } = game.run;

  if (prompt?.kind === 'event') resolveEvent(game, prompt.event, option);
  else if (prompt?.kind === 'ware') buy(game, prompt, option);
  else if (prompt?.kind === 'pedestal') answerPedestal(game, prompt, option);
  else if (prompt?.kind === 'boon' && option === prompt.boons.length + 1) redraw(game, prompt.boons);
  else if (prompt?.kind === 'boon') takeBoon(game, prompt.boons, option);
  else if (prompt?.kind === 'forget') replaceSkill(game, prompt.skill, prompt.boons, option);
}

function resolveEvent(game: Game, event: string, option: number): void {
  const { run } = game;
  const { hero } = run;
  const choice = game.content.events.get(event).choices[option];
  if (!choice || !canPay(choice, hero)) return;

  const outcome = dice(game, 'loot').pickWeighted(choice.outcomes);
  run.prompt = null;
  if (!outcome) return;

  emit(game, { type: 'eventResolved', event, choice: option, outcome: choice.outcomes.indexOf(outcome) });
  gainGold(game, -choice.cost, hero);
  spendPp(game, choice.ppCost);
  applyEffects(game, outcome.effects, { user: null, target: hero, cause: { kind: 'event', id: event } });
}

function buy(game: Game, { item, price }: { item: string; price: number }, option: number): void {
  const { run } = game;
  const { hero, floor } = run;
  if (option === 1) run.prompt = null;
  if (option !== 0 || price > hero.gold || !hasRoomFor(game, item)) return;

  run.prompt = null;
  floor.things = floor.things.filter(
    (thing) => !(thing.kind === 'item' && thing.price && sameCell(thing, hero)),
  );
  gainGold(game, -price, hero);
  gainItem(game, item);
}

/** With no others to be had, the same come again. */
function redraw(game: Game, passed: Boon[]): void {
  if (redrawsLeft(game) === 0) return;

  const others = drawBoons(game, passed.length, passed);
  const boons = others.length > 0 ? others : passed;

  game.run.hero.redrawn++;
  game.run.prompt = { kind: 'boon', boons };
  emit(game, { type: 'boonsOffered', boons });
}

function takeBoon(game: Game, boons: Boon[], option: number): void {
  const { run } = game;
  const boon = boons[option];
  if (!boon && option !== boons.length) return;

  if (boon?.kind === 'skill' && run.hero.skills.length >= SKILL_SLOTS) {
    run.prompt = { kind: 'forget', skill: boon.id, boons };
    return;
  }

  if (boon?.kind === 'skill') learnSkill(game, boon.id, run.hero.skills.length);
  if (boon?.kind === 'relic') gainRelic(game, boon.id);
  goToFloor(game, run.floor.number + 1);
}

function replaceSkill(game: Game, skill: string, boons: Boon[], slot: number): void {
  const { run } = game;

  if (slot === run.hero.skills.length) {
    run.prompt = { kind: 'boon', boons };
  } else if (run.hero.skills[slot]) {
    learnSkill(game, skill, slot);
    goToFloor(game, run.floor.number + 1);
  }
}
