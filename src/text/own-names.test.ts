import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { contentWords, patternsIn, speaking } from '../../test/support/languages.ts';
import { interfaceSources } from '../../test/support/wording.ts';
import { shippedPacksAnd } from '../cli/disk-packs.ts';
import { loadContent } from '../content/load.ts';

const BORROWED = {
  monsters: 'zubat shellos corsola geodude caterpie pidgey voltorb magnemite pikachu'.split(' '),
  dungeons: ['tiny_woods', 'beach_cave', 'thunderwave_cave'],
};

const { content: renamed, problems } = await loadContent(await shippedPacksAnd(['examples/own-names']));

function everythingShown(language, content) {
  const text = speaking(language, content);
  return [
    ...[...patternsIn(interfaceSources(language)).keys()].map((id) => text.say(id)),
    ...contentWords(content).map(({ id, english }) => text.find(id) ?? english),
  ].join('\n');
}

describe('examples/own-names', () => {
  it('loads without a warning', () => {
    expect(problems).toEqual([]);
  });

  it.each(['en', 'ko'])('leaves none of the borrowed names in %s', (language) => {
    const text = speaking(language, shipped);
    const names = Object.entries(BORROWED).flatMap(([kind, ids]) => ids.map((id) => text.name(kind, id)));
    const [before, after] = [shipped, renamed].map((content) => everythingShown(language, content));

    expect(names.filter((name) => before.includes(name))).toEqual(names);
    expect(names.filter((name) => after.includes(name))).toEqual([]);
  });

  it('keeps the Korean descriptions', () => {
    const [before, after] = [shipped, renamed].map((content) =>
      speaking('ko', content).description('monsters', 'zubat'),
    );
    expect(after).toBe(before);
  });
});
