import { openCaches, scatterRemains, shop } from './errands.ts';
import { fight } from './fighting.ts';
import { CAREFUL, NOVICE } from './habits.ts';
import { tendLantern } from './lantern.ts';
import { useSupplies } from './supplies.ts';
import { botOf, type Tactic } from './tactic.ts';
import { roundTheFloor, stepWarily } from './walking.ts';

/** Using an item cannot be broken off, so it waits until nothing is about to land. */
export const useSuppliesSafely: Tactic = (situation) =>
  situation.dangers.on(situation.seen.hero).length === 0 ? useSupplies(situation) : null;

const explore: Tactic = (situation) => stepWarily(situation, roundTheFloor(situation));

const TACTICS = [tendLantern, useSuppliesSafely, scatterRemains, fight, openCaches, shop, explore];

/** Uses every verb, and takes what a floor has to give before it leaves. */
export const carefulBot = botOf(TACTICS, CAREFUL);

/** Knows all that `careful` knows, but is slower, and sometimes wrong. */
export const noviceBot = botOf(TACTICS, NOVICE);
