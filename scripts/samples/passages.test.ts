import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutPassages, cutSentences } from './passages.ts';

describe('cutSentences', () => {
  test.each([
    [['We met.', 'Did we agree?', 'Yes!', '1812 came.']],
    [['Mr. Speaker and Mrs. Ford, welcome.', 'Gen. Scott left St. Louis.']],
    [['The U.S. Navy sailed.', 'John C. Calhoun stayed.']],
    [['It cost $3.5 million, or 0.2 percent.', 'See No. 4 and vol. 2.']],
    [['He said, "Enough."', '"Why?" they asked.', '(Nobody knew.)', 'It ended.']],
    [['I ask two things.', '1. A navy.', '2. An army.']],
    [["It is the people's.", "They won't.", 'No stop at the end']],
  ])('finds %j', (sentences) => {
    expect(cutSentences(sentences.join(' '))).toEqual(sentences);
  });
});

describe('cutPassages', () => {
  const sentence = (words: number) => `Go${' on'.repeat(words - 1)}.`;
  const lengths = (sentences: number[]) =>
    cutPassages(sentences.map(sentence).join(' '), 10).map((passage) => passage.split(' ').length);

  test('cuts at the sentence end nearest to the target', () => {
    expect(lengths([4, 4, 3, 8, 6, 3])).toEqual([11, 8, 9]);
  });

  test('keeps a long sentence whole, and leaves no scrap before or after it', () => {
    expect(lengths([2, 30, 2])).toEqual([34]);
  });

  test('makes nothing of nothing', () => {
    expect(cutPassages('', 10)).toEqual([]);
  });

  test('loses nothing, and cuts only at sentence ends', () => {
    const word = fc.constantFrom('We', 'act', 'now.', 'Mr.', 'U.S.', '3.5', '"Why?"', '2.', '(So.)', '—');
    const texts = fc
      .array(word, { minLength: 1, maxLength: 200, size: 'max' })
      .map((words) => words.join(' '));
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 40 }), (text, target) => {
        const passages = cutPassages(text, target);
        expect(passages.join(' ')).toBe(text);
        for (const passage of passages.slice(0, -1)) expect(passage).toMatch(/(now\.|\?"|2\.|\.\))$/);
      }),
      { seed: 1 },
    );
  });
});
