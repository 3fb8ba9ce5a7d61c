import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { patternsIn } from '../../../test/support/languages.ts';
import { interfaceSources } from '../../../test/support/wording.ts';

const IDS = [...patternsIn(interfaceSources('en')).keys()];

/** A string or template that is a whole argument, or a branch of one: not one that is compared. */
const LITERAL = /(?<![=!]== )(?:'([\w.-]+)'(?! in )|`((?:[\w.-]|\$\{[^}]*\})+)`)/g;
const FIRST_ARGUMENT_OF_SAY = /\.say\(\s*((?:`[^`]*`|[^,()`])*)/g;
/** Tables of message ids, and the log's sayings, name their messages far from any call. */
const NAMED_ELSEWHERE = /\bmessage: ('[^']*'|`[^`]*`)|(['`](?:log|metric|refused|stop)-[^'`]*['`])/g;

function idsUsedIn(source) {
  const places = [...source.matchAll(FIRST_ARGUMENT_OF_SAY), ...source.matchAll(NAMED_ELSEWHERE)];
  return places.flatMap(([, first, second]) =>
    [...(first ?? second).matchAll(LITERAL)].map(([, plain, template]) => plain ?? template),
  );
}

/** A template exists if some message fits it. */
function exists(id) {
  const fixedParts = id.split(/\$\{[^}]*\}/).map((part) => part.replaceAll('.', '\\.'));
  const pattern = new RegExp(`^${fixedParts.join('.+')}$`);
  return IDS.some((each) => pattern.test(each));
}

it('finds the ids that source code uses', () => {
  const template = ['hub-$', '{page}'].join('');
  const source = `text.say(kind === 'x' ? 'seed' : 'sead', { a: 'b' }); text.say(\`${template}\`); ['log-floor']`;

  expect(idsUsedIn(source).map((id) => [id, exists(id)])).toEqual([
    ['seed', true],
    ['sead', false],
    [template, true],
    ['log-floor', true],
  ]);
});

it('has a message for every id in the source', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const unknown = files.flatMap((file) =>
    idsUsedIn(readFileSync(`src/${file}`, 'utf8'))
      .filter((id) => !exists(id))
      .map((id) => `${file}: ${id}`),
  );
  expect(unknown).toEqual([]);
});
