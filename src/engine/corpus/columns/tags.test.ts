import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessSeparators, tagParser } from './tags';

const parse = (...cells) => cells.map(tagParser(guessSeparators(cells)));

test.each([
  ['a;b', 'a, b', 'a | b', 'a、b', 'a，b', 'a\nb', 'a　b', 'a;;b;', '#a #b', '#a#b', '＃a　＃b', '#a, #b'],
  ['["a","b"]', '[ "a", null, "b" ]', "['a', 'b']", "[u'a', u'b']", '[a, b]', "('a', 'b')", '{a,b}', 'c("a", "b")'],
  ["['a' 'b']", '<a><b>', '[{"id":1,"name":"a"},{"id":2,"name":"b"}]', "[{'id': 1, 'name': 'a'}, {'name': 'b'}]"],
  ['[{"text":"a","indices":[0,2]},{"node":{"name":"b"}}]', '[{"term":"a"},{"value":"b"}]'],
].flat())('%j is a and b', (cell) => expect(parse(cell)).toEqual([['a', 'b']])); // prettier-ignore

test.each([
  ['["Smith, Jo","x;y"]', ['Smith, Jo', 'x;y']],
  [`['Smith, Jo', "it's", 'a\\'b']`, ['Smith, Jo', "it's", "a'b"]],
  ['{"Smith, Jo",x}', ['Smith, Jo', 'x']],
  ['Smith, Jo; Elections', ['Smith, Jo', 'Elections']],
  ['"Smith, Jo", Elections', ['Smith, Jo', 'Elections']],
  ['C#, CI/CD, good first issue', ['C#', 'CI/CD', 'good first issue']],
  ['#C# #F#', ['C#', 'F#']],
  ['[]', []],
  ['NaN', []],
])('%s is %j', (cell, tags) => expect(parse(cell)).toEqual([tags]));

test('spaces separate tags only where the column shows it', () => {
  expect(parse('billing refund_request', 'vip')[0]).toEqual(['billing', 'refund_request']);
  expect(parse('bug ui', 'bug', 'ui', 'bug api', 'api ui')[0]).toEqual(['bug', 'ui']);
  expect(parse('feature request', 'bug', 'good first issue')[0]).toEqual(['feature request']);
});

test('any list survives as JSON', () => {
  const tag = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text === text.trim());
  fc.assert(
    fc.property(fc.array(tag), (tags) => {
      expect(parse(JSON.stringify(tags))).toEqual([tags]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the parser never throws', () => {
  const signs = fc.string({ unit: fc.constantFrom(...Array.from(`[]{}()<>"'\\,;:#c u1`)), maxLength: 30 });
  const text = fc.oneof(fc.string({ unit: 'binary' }), signs, fc.json());
  const property = fc.property(text, text, (cell, separators) => {
    for (const tag of [...parse(cell)[0], ...tagParser(separators)(cell)]) expect(tag).toMatch(/\S/);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
