import { sentencesOf } from '../../src/text/phrasebook.ts';
import { PHRASEBOOKS } from '../../src/text/problems.ts';

/** These end in whatever a browser or library said. */
const PASSES_A_REASON_ON = /^This cannot be read|^Its XML is damaged/;

/** A phrase that fits only by taking English into a gap leaves such words behind. */
const ENGLISH_WORD = /(^| )(an?|the|or|and|of|to|is) /;

function isKorean(sentence: string): boolean {
  const unquoted = PHRASEBOOKS.ko?.find(sentence)?.replace(/"(?:[^"\\]|\\.)*"/g, '');
  return unquoted !== undefined && (PASSES_A_REASON_ON.test(sentence) || !ENGLISH_WORD.test(unquoted));
}

/** The sentences of these problems that have no Korean. */
export function untranslated(messages: readonly string[]): string[] {
  return messages.flatMap(sentencesOf).filter((sentence) => !isKorean(sentence));
}
