import fc from 'fast-check';
import { expect, it } from 'vitest';
import { termsOf } from '../../../testing/terms';
import { corpusOf } from '../../corpus/corpus';
import { createDescriber } from '../describe';
import { streamOf } from '../stream';

type Text = string | { title: string; text: string };
const BACKGROUND = Array.from({ length: 200 }, (_, at) => `filler${at} padding${at}`);

/** The labels of some groups of texts, each taken as a topic of one corpus. */
async function labelsOf(...groups: Text[][]) {
  const texts = [...new Set<Text>([...groups.flat(), ...BACKGROUND])];
  const corpus = corpusOf(
    texts.map((text, at) => ({ time: at * 864e5, ...(typeof text === 'string' ? { text } : text) })),
  );
  const terms = await termsOf(texts);
  const stream = streamOf(corpus, terms);
  const describe = createDescriber({ corpus, terms }, stream);
  const earliest = Array.from(
    stream.documents.offsets.subarray(0, -1),
    (at) => texts[stream.documents.indices[at]],
  );
  return groups.map((group) => {
    const rows = Uint32Array.from(earliest.keys()).filter((row) => group.includes(earliest[row]));
    return rows.length > 0 ? describe({ rows }).label : undefined;
  });
}

it.each<[string, Text[]]>([
  [
    'Hurricane Harvey',
    [
      'Hurricane Harvey nears',
      'Shops close as Hurricane Harvey grows',
      'Rain from Hurricane Harvey',
      'A hurricane named Harvey',
    ],
  ],
  [
    'Battle of Mosul',
    ['Troops win the Battle of Mosul', 'The Battle of Mosul drags on', 'Aid follows the Battle of Mosul'],
  ],
  [
    'Kim Jong-un',
    [
      'Leader Kim Jong-un travels',
      'A letter from leader Kim Jong-un',
      'Talks with leader Kim Jong-un’s envoy',
    ],
  ],
  [
    'Evo Morales',
    ['President Evo Morales flees', 'Crowds jeer President Evo Morales', 'Exile for President Evo Morales'],
  ],
  [
    'Oil prices',
    ['OIL PRICES SOAR', 'Why Oil Prices Matter', 'OIL PRICES DIP'].map((title, at) => ({
      title,
      text: at ? `note${at}` : 'cheap oil, low prices',
    })),
  ],
  [
    'パスワードの再設定',
    [
      'パスワードの再設定ができません',
      '急ぎでパスワードの再設定をしたい',
      '昨夜からパスワードの再設定で困る',
    ],
  ],
])('names a topic “%s”', async (label, texts) => {
  expect(await labelsOf(texts)).toEqual([label]);
});

it('joins no words across a comma or a sentence', async () => {
  const [label] = await labelsOf([
    'Smoke over Lima. Quito waits',
    'Rain in Lima, Quito dry',
    'From Lima to Quito',
  ]);
  expect(label?.split(', ').sort()).toEqual(['Lima', 'Quito']);
});

it('gives every topic a short label of its own', async () => {
  const word = fc.constantFrom(
    ...'North Korea missile test of the , Supreme Court ruling #bigwet internationalisation 台風 の said 9'.split(
      ' ',
    ),
  );
  const group = fc.array(
    fc.array(word, { minLength: 3, maxLength: 12 }).map((words) => words.join(' ')),
    { minLength: 1, maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(group, { minLength: 1, maxLength: 4 }), async (groups) => {
      const labels = (await labelsOf(...groups, ...groups)).filter((label) => label !== undefined);
      expect(new Set(labels).size).toBe(labels.length);
      for (const label of labels) expect(label.replace(/ \(\d\)$/, '')).toMatch(/^.{1,45}$/);
    }),
    { seed: 3, numRuns: 40 },
  );
});
