// Log-likelihood keyness: Dunning, "Accurate Methods for the Statistics of Surprise and Coincidence" (1993).
import { defineTask } from '../runtime/task';
import type { Terms } from '../text/terms';

export interface WordShift {
  word: string;
  /** The share of distinct texts that hold it, in the period and in what the period is compared with. */
  inside: number;
  outside: number;
  /** G², the evidence that the two shares differ. */
  evidence: number;
}

export interface WordShifts {
  rose: WordShift[];
  fell: WordShift[];
}

interface Input {
  terms: Pick<Terms, 'counts' | 'originals' | 'spellings'>;
  inside: Uint32Array;
  outside: Uint32Array;
}

const WORDS_EACH_WAY = 12;
/** G² at p = 0.001. Thousands of words are tried, so a laxer bar would list chance. */
const LEAST_EVIDENCE = 10.83;

function tally(
  { counts, originals, spellings }: Input['terms'],
  documents: Uint32Array,
): { texts: number; holding: Uint32Array } {
  const holding = new Uint32Array(spellings.length);
  const seen = new Uint8Array(originals.length);
  let texts = 0;
  for (const document of documents) {
    if (seen[originals[document]]) continue;
    seen[originals[document]] = 1;
    texts++;
    for (let at = counts.offsets[document]; at < counts.offsets[document + 1]; at++)
      holding[counts.indices[at]]++;
  }
  return { texts, holding };
}

function logLikelihood(hits: number, trials: number): number {
  const term = (count: number): number => (count > 0 ? count * Math.log(count / trials) : 0);
  return term(hits) + term(trials - hits);
}

export default defineTask<Input, WordShifts>('word-shifts', ({ terms, inside, outside }) => {
  const [period, rest] = [tally(terms, inside), tally(terms, outside)];
  const shifts = terms.spellings
    .flatMap((word, term) => {
      const [a, b] = [period.holding[term], rest.holding[term]];
      const evidence =
        2 *
        (logLikelihood(a, period.texts) +
          logLikelihood(b, rest.texts) -
          logLikelihood(a + b, period.texts + rest.texts));
      return evidence >= LEAST_EVIDENCE
        ? [{ word, inside: a / period.texts, outside: b / rest.texts, evidence }]
        : [];
    })
    .toSorted((a, b) => b.evidence - a.evidence);
  return {
    rose: shifts.filter((shift) => shift.inside > shift.outside).slice(0, WORDS_EACH_WAY),
    fell: shifts.filter((shift) => shift.inside < shift.outside).slice(0, WORDS_EACH_WAY),
  };
});
