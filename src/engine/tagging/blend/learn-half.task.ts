import { everyIndex, type Rows, type SparseRows } from '../../numbers/sparse-rows';
import { defineTask, type Context } from '../../runtime/task';
import { hasTag, type Examples } from '../examples';
import { heldOutParts } from '../held-out';
import { buildLibrary, usesAmong, type Library } from '../library/library';
import { fitLogistic, type Outcomes } from '../logistic';
import { CANDIDATES, Candidates, SIGNALS } from './candidates';
import { featureCount, featureVectors, featureWeights } from './features';
import type { LinearProblem } from './fit-tag-blocks.task';
import { fitLinear } from './linear';

const TRIAL_PASSES = 2;
const PASSES = 3;
const PRIOR_PULL = 1;

interface CountedExamples extends Examples {
  pairs: Rows;
  counts: SparseRows;
}

/** Learns from some of the examples, and gives the vectors of all of them. */
async function learnFrom(
  examples: CountedExamples,
  run: Pick<LinearProblem, 'rows' | 'passes' | 'seed' | 'progress'>,
  context: Context,
): Promise<{ library: Library; weights: Float32Array; vectors: SparseRows; linear: SparseRows }> {
  const { tags, tagCount, termCount, counts, pairs } = examples;
  const uses = usesAmong(counts, run.rows, termCount + pairs.indices.length);
  const library = buildLibrary(examples, counts, run.rows, uses);
  const weights = featureWeights(examples, counts, run.rows, library.tags, uses);
  const vectors = featureVectors(counts, examples.times, weights, library.times);
  const linear = await fitLinear(
    { ...run, vectors, features: featureCount(weights), tags, tagCount },
    context,
  );
  return { library, weights, vectors, linear };
}

/** The weight of each signal, fitted on examples that a trial model never saw. */
async function fitBlend(examples: CountedExamples, seed: number, context: Context): Promise<Float32Array> {
  const parts = heldOutParts(examples, seed);
  const outcomes: Outcomes = { signals: [], right: [] };
  for (const [run, part] of parts.entries()) {
    const hidden = new Set(part);
    const rows = everyIndex(examples.size).filter((row) => !hidden.has(row));
    const progress: [number, number] = [(1 + run / parts.length) / 2, (1 + (run + 1) / parts.length) / 2];
    const trial = await learnFrom(examples, { rows, passes: TRIAL_PASSES, seed, progress }, context);
    const candidates = new Candidates(trial.library, trial.linear, examples.tagWords, CANDIDATES);
    for (const row of part) {
      candidates.consider(examples, examples.counts, trial.vectors, row);
      for (let at = 0; at < candidates.signals.length; at++) outcomes.signals.push(candidates.signals[at]);
      for (const tag of candidates.leaders.items) outcomes.right.push(+hasTag(examples.tags, row, tag));
    }
  }
  return fitLogistic(outcomes, Object.values(SIGNALS), PRIOR_PULL);
}

interface Half {
  final?: { library: Library; weights: Float32Array; linear: SparseRows };
  blend?: Float32Array;
}

/** The final model, or the trial that weighs its signals. Neither needs the other, so they can run at once. */
export default defineTask<{ examples: CountedExamples; seed: number; isTrial: boolean }, Half>(
  'learn-half',
  async ({ examples, seed, isTrial }, context) => {
    if (isTrial) return { blend: await fitBlend(examples, seed, context) };
    const rows = everyIndex(examples.size);
    const { vectors: _, ...final } = await learnFrom(
      examples,
      { rows, passes: PASSES, seed, progress: [0, 0.5] },
      context,
    );
    return { final };
  },
);
