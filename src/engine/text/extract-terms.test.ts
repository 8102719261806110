import fc from 'fast-check';
import { stem } from 'porter2';
import { describe, expect, it } from 'vitest';
import { inlineContext } from '../../testing/context';
import { shownWords, termsOf } from '../../testing/terms';
import { corpusOf } from '../corpus/corpus';
import { rowOf } from '../numbers/sparse-rows';
import { cutBySegmenter, cutWords } from './cut-words';
import { ENGLISH_STOP_WORDS } from './english-stop-words';
import { splitTexts } from './shards';
import { wordSpans } from './spans';
import { termNumbers } from './vocabulary';

const seeded = { seed: 7, numRuns: 60 };

describe('English', () => {
  it.each([
    ['The fire destroyed a bill about the system.', 'fire destroyed bill system'],
    ["They don't know; Harvey’s rain isn’t over, and we'll wait", 'know Harvey rain wait'],
    ['RT @bob_1: see https://t.co/x1 www.a.org/b bit.ly/z or a.b@c.com #Flood (http://x.y)', 'see Flood'],
    [
      'At the G20, MH370 and COVID-19 met the U.S. on 3.5 of 1,200 in 2017, 21st',
      'G20 MH370 COVID-19 met U.S.',
    ],
    ['salt &amp; pepper &quot;don&#39;t&quot; O&#39;Brien&nbsp;AT&amp;T &lt;3', 'salt pepper O’Brien AT&T'],
    ['The US told WHO that Theresa May may help us, who wait', 'US told WHO Theresa May help wait'],
    ['PLEASE HELP US', 'HELP'],
    ['May the best team win', 'best team win'],
    [
      'anti-war C++ C# Node.js Wi-Fi e-mail storm—flood😱rain',
      'anti war C++ C# Node.js Wi-Fi e-mail storm flood rain',
    ],
  ])('reads %s', async (text, words) => {
    expect(shownWords(await termsOf([text]))).toEqual([words]);
  });

  it.each([
    ['flood', 'Floods', 'FLOODING', '#flooded', 'ｆｌｏｏｄ', 'ﬂood', 'flo\u00adod'],
    ['Chávez', 'Chavez', 'Cha\u0301vez'],
    ['COVID-19', 'covid19', '#Covid19'],
    ['U.S.', 'the US', 'U.S.’s'],
    ['Wi-Fi', 'wifi'],
  ])('makes one term of %s and its variants', async (...texts) => {
    const terms = await termsOf(texts);
    expect([...terms.tokens.indices]).toEqual(texts.map(() => 0));
  });

  it('shows a word with the capitals that it has in running text', async () => {
    const terms = await termsOf([
      'Floods came. Floods stayed. Floods went.',
      'Floods Hit The Coast of Texas',
      'FLOODS IN TEXAS',
      'heavy floods in Texas',
    ]);
    expect(shownWords(terms)[2]).toBe('floods Texas');
  });

  it('gives irregular words their own stems, however often and in whatever form they come', async () => {
    const words = 'skies Skies innings news women Women’s united units universities universe dying skies';
    const { stems, tokens } = await termsOf([words]);
    expect(Array.from(tokens.indices, (term) => stems[term]).join(' ')).toBe(
      'sky sky inning news woman woman united unit university univers die sky',
    );
  });

  it('stems as the reference stemmer does', async () => {
    const endings =
      's ies sses ed ing ingly eed y ly ational ization fulness biliti alli ogi ative ical ness ement ion sion ence e ll ous iti';
    const ending = fc.constantFrom('', ...endings.split(' '));
    const word = fc
      .tuple(fc.stringMatching(/^(gener|commun)?[aeiouybdlnstwx]{2,7}$/), ending, ending)
      .map((parts) => parts.join(''));
    const listed = new Set(ENGLISH_STOP_WORDS.split(/\s/));
    const words = fc.sample(word, { seed: 7, numRuns: 5000 }).filter((each) => !listed.has(each));
    const { stems, tokens } = await termsOf(words.map((each) => `the the ${each}`));
    expect(Array.from(tokens.indices, (term) => stems[term])).toEqual(words.map((each) => stem(each)));
  });
});

describe('other languages', () => {
  it('drops each text’s own stop words, and no other’s', async () => {
    const terms = await termsOf([
      'Soldiers die in the war, and a son of that era sins',
      'Die Stadt war nach dem Sturm ohne Strom',
      'Los muertos son de la costa y el sismo era fuerte',
      'Le prix de l’or et le but du match',
      'Метеорит упал в Челябинске и это было утром',
      'Baha na sa Marikina at ang lakas ng ulan',
    ]);
    expect(shownWords(terms)).toEqual([
      'Soldiers die war son era sins',
      'Stadt Sturm Strom',
      'muertos costa sismo fuerte',
      'prix or but match',
      'Метеорит упал Челябинске утром',
      'Baha Marikina lakas ulan',
    ]);
  });

  it('cuts Chinese into words without the Japanese dictionary', async () => {
    const terms = await termsOf(['北京的天气很好，我们学习中文']);
    expect(terms.settings.japanese).toBe(false);
    expect(terms.spellings).toEqual(expect.arrayContaining(['北京', '天气', '学习', '中文']));
    expect(terms.spellings).not.toContain('的');
  });
});

const PIECES = `storm Storms US May the de la que e E x - - ' 's ’s ’ # . , : 1 200 é 😱 &amp; @ http:// U.S. ( ) " 北京 _ + js Wi Fi`;
const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom(' ', ' ', '\n', '\u00a0'),
      fc.constantFrom(...PIECES.split(' ')),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

describe('any text', () => {
  it('has spans that hold its tokens, and counts that add up', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(anyText, { maxLength: 8 }), async (texts) => {
        const terms = await termsOf(texts);
        const spansOf = await wordSpans(terms, inlineContext());
        texts.forEach((text, row) => {
          const tokens = [...rowOf(terms.tokens, row)];
          const spans = spansOf(text);
          expect(spans.map(({ term }) => term)).toEqual(tokens);
          const bounds = spans.flatMap(({ start, end }) => [start, end]);
          expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
          const counts = terms.counts.values.subarray(
            terms.counts.offsets[row],
            terms.counts.offsets[row + 1],
          );
          expect([...rowOf(terms.counts, row)]).toEqual([...new Set(tokens)]);
          expect([...counts]).toEqual(
            [...new Set(tokens)].map((term) => tokens.filter((each) => each === term).length),
          );
        });
      }),
      seeded,
    );
  });

  it('is cut by the kernel’s short cuts as by the pattern', async () => {
    const spansOf = await wordSpans(await termsOf([]), inlineContext());
    const form = fc.array(
      fc.constantFrom('zqx', 'Qx', '-e-zq', 'Wi-Fi', '-', '-', "'s", '’s', '#', '12', ','),
      { maxLength: 6 },
    );
    fc.assert(
      fc.property(form, (pieces) => {
        const text = pieces.join('');
        const expected: number[][] = [];
        cutWords(
          text,
          cutBySegmenter,
          (word, start, end) => /^(?!.$).*[a-z]/i.test(word) && expected.push([start, end]),
        );
        expect(spansOf(text).map(({ start, end }) => [start, end])).toEqual(expected);
      }),
      { seed: 7, numRuns: 2000 },
    );
  });

  it('is left as it stands by the whitespace tokenizer', async () => {
    await fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        const terms = await termsOf([text, text], { tokenizer: 'whitespace' });
        expect(shownWords(terms)[1]).toBe(
          text
            .split(/[\s\p{Cc}]+/u)
            .filter(Boolean)
            .join(' '),
        );
        expect([...terms.originals]).toEqual([0, 1]);
      }),
      seeded,
    );
  });
});

describe('a corpus', () => {
  it('may hold a field of 10 MB without a space', async () => {
    const texts = [`storm ${'a'.repeat(1e7)} flood`];
    expect(shownWords(await termsOf(texts))).toEqual(['storm flood']);
    expect((await termsOf(texts, { tokenizer: 'whitespace' })).stems).toHaveLength(3);
  });

  it('has the same terms on any number of threads', async () => {
    const padding = ' '.repeat(260_000);
    const texts = fc.sample(anyText, { seed: 7, numRuns: 200 }).map((text) => text + padding);
    expect(splitTexts(corpusOf(texts.map((text) => ({ time: 0, text }))), 3, false)).toHaveLength(3);
    const [one, three] = [await termsOf(texts), await termsOf(texts, {}, 3)];
    expect({ ...three, key: '' }).toEqual({ ...one, key: '' });
  });

  it('follows the user’s phrases, synonyms and ignored words', async () => {
    const terms = await termsOf(
      [
        'The Bank of England sold cars, an automobile and a motor vehicle to a bank',
        'Best regards from Acme',
      ],
      {
        phrases: ['Bank of England'],
        synonyms: [
          ['car', 'Automobiles'],
          ['car', 'motor vehicle'],
        ],
        ignored: ['best regards', 'ACME', ''],
      },
    );
    expect(shownWords(terms)).toEqual(['Bank of England sold car car car bank', '']);
    const spansOf = await wordSpans(terms, inlineContext());
    expect(spansOf('😱 Acme’s bank of england, Zebra')).toEqual([
      { start: 10, end: 25, term: 0 },
      { start: 27, end: 32, term: -1 },
    ]);
  });

  it('can be put in the terms of a stored vocabulary', async () => {
    const { settings, stems } = JSON.parse(JSON.stringify(await termsOf(['storm floods town'])));
    const second = await termsOf([{ title: 'Zebra towns', text: 'flooding zebra town' }], settings);
    const numbers = termNumbers(stems);
    expect(second.stems.map((each) => numbers.get(each))).toEqual([undefined, 2, 1]);
  });
});
