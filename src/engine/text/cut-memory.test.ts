import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { runInline } from '../../testing/context';
import { shownWords, termsOf } from '../../testing/terms';
import { corpusOf } from '../corpus/corpus';
import { CutMemory, CUTS_EDITION } from './cut-memory';
import { cutAtSpaces } from './cut-words';
import extractTerms from './extract-terms.task';

const read = (texts, lists, cuts) =>
  runInline(extractTerms, {
    corpus: corpusOf(texts.map((text) => ({ time: 0, text }))),
    settings: { tokenizer: 'auto', ...lists },
    cuts,
  });

function wordsBy(cut, runs) {
  return runs.map((run) => {
    const words = [];
    cut(run, (...word) => words.push(word));
    return words;
  });
}

it('gives what the cutter would, and asks it only for runs that no memory has seen', () => {
  const runs = fc.array(fc.string({ unit: fc.constantFrom('港', '𠮷', 'の', ' ') }), {
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(runs, runs, (first, later) => {
      const cut = vi.fn(cutAtSpaces);
      const memory = new CutMemory();
      expect(wordsBy(memory.sparing(cut), first)).toEqual(wordsBy(cutAtSpaces, first));
      const both = [...later, ...first];
      expect(wordsBy(new CutMemory(memory.added).sparing(cut), both)).toEqual(wordsBy(cutAtSpaces, both));
      expect(cut.mock.calls.map(([run]) => run)).toEqual([...new Set([...first, ...later])]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('gives the same terms with earlier cuts, for more texts and other word lists', async () => {
  const older = ['そのｻｰﾊﾞｰのＡＰＩが落ちた', '台風19号で港の工事が止まった'];
  const all = [...older, '港の工事は来週の予定です'];
  const { cuts } = await read(older, {}, new Uint32Array());
  const later = await read(all, { ignored: ['工事'] }, cuts);
  expect(shownWords(later)).toEqual(shownWords(await termsOf(all, { ignored: ['工事'] })));
  expect(later.cuts.length).toBeGreaterThan(cuts.length);
  expect((await read(all, {}, later.cuts)).cuts).toEqual(later.cuts);
});

it('has a new edition whenever the Japanese sample is cut differently', async () => {
  const lines = gunzipSync(readFileSync('public/generated/help-desk-ja.jsonl.gz'))
    .toString()
    .trim()
    .split('\n');
  const { cuts } = await read(
    lines.map((line) => JSON.parse(line).text),
    {},
    new Uint32Array(),
  );
  expect([CUTS_EDITION, createHash('sha1').update(cuts.join()).digest('hex')]).toEqual([
    1,
    'd4149460074a59b5f568308aee16da5a3a8dbb9c',
  ]);
});
