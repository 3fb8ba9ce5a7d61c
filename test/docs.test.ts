import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const markdownIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

const pages = [...markdownIn('.'), ...markdownIn('docs')];

const matchesOf = (pattern) =>
  pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(pattern)].map((match) => [page, ...match.slice(1)]),
  );

it.each(matchesOf(/<!-- quotes (\S+) -->\n```\w+\n(.*?)\n```/gs))(
  '%s quotes %s as it is',
  (_, file, quotation) => {
    expect(readFileSync(file, 'utf8')).toContain(quotation);
  },
);

function anchorsOf(page) {
  const headings = [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm)];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

it('links only to headings that exist', () => {
  const links = matchesOf(/\]\(([\w./-]+\.md)?#([^)]+)/g);
  const isBroken = ([page, target, anchor]) =>
    !anchorsOf(target ? join(dirname(page), target) : page).includes(anchor);

  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(isBroken)).toEqual([]);
});

it('links only to files that exist', () => {
  const links = matchesOf(/\]\((?!https?:|#)([^)#\s]+)/g);

  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(([page, target]) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
