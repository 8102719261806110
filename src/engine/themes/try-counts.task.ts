// Held-out likelihood by document completion: Wallach, Murray, Salakhutdinov and Mimno (2009).
import { offsetsOf, rowOf, type Rows } from '../numbers/sparse-rows';
import { sharedArray } from '../runtime/shared-array';
import { defineTask } from '../runtime/task';
import { modelCoherences } from './describe';
import { logPredictionPerToken } from './likelihood';
import { prepare, type ThemesInput } from './prepare';
import { refuseThemes } from './problems';
import { foldIn } from './sampler/fold-in';
import { trainModel } from './sampler/sampler';
import { usualThemeCount } from './settings';

export interface CountTrial {
  count: number;
  /** The mean over themes. */
  coherence: number;
  /** The mean log probability of half of a test document's words, given the other half. */
  heldOut: number;
}

const MULTIPLES = [0.25, 0.5, 1, 1.5, 2, 3];
const HELD_OUT_EVERY = 10;
const MOST_TOKENS = 1_000_000;
const MOST_SWEEPS = 150;
const FOLD_IN_SWEEPS = 25;

function pick(rows: Rows, documents: number[], keep: (position: number) => boolean = () => true): Rows {
  const lists = documents.map((document) => rowOf(rows, document).filter((_, position) => keep(position)));
  const offsets = offsetsOf(lists.map((list) => list.length));
  const indices = sharedArray(Uint32Array, offsets[lists.length]);
  lists.forEach((list, row) => indices.set(list, offsets[row]));
  return { offsets, indices };
}

/** Trains with several numbers of themes on the same documents, and emits each one's scores. */
export default defineTask<ThemesInput, void, CountTrial>('try-counts', async (input, context, emit) => {
  const prepared = prepare(input, context.threads);
  const { words, tags, times } = prepared.data;
  const stride = Math.ceil(words.rows.indices.length / MOST_TOKENS);
  const chosen = [...times.keys()]
    .filter((document) => rowOf(words.rows, document).length > 1)
    .filter((_, at) => at % stride === 0);
  if (chosen.length < HELD_OUT_EVERY)
    refuseThemes({ kind: 'too-few-to-compare-counts', least: HELD_OUT_EVERY });
  const training = chosen.filter((_, at) => at % HELD_OUT_EVERY !== 0);
  const test = chosen.filter((_, at) => at % HELD_OUT_EVERY === 0);
  const timesOf = (documents: number[]): Float64Array =>
    Float64Array.from(documents, (document) => times[document]);
  const data = {
    words: { ...words, rows: pick(words.rows, training) },
    tags: tags && { ...tags, rows: pick(tags.rows, training) },
    times: timesOf(training),
  };
  const [seen, unseen] = [0, 1].map((half) => pick(words.rows, test, (position) => position % 2 === half));

  const usual = usualThemeCount(words.rows);
  const counts = [...new Set(MULTIPLES.map((multiple) => Math.max(2, Math.round(multiple * usual))))];
  const settings = { ...prepared.settings, sweeps: Math.min(prepared.settings.sweeps, MOST_SWEEPS) };
  for (const [done, count] of counts.entries()) {
    context.report({ stage: 'sample', fraction: done / counts.length });
    const model = await trainModel(data, { ...settings, themes: count }, context);
    const mixtures = foldIn(
      model,
      { words: seen, times: timesOf(test) },
      { ...settings, sweeps: FOLD_IN_SWEEPS },
    );
    emit({
      count,
      coherence: modelCoherences(model, prepared).reduce((sum, value) => sum + value) / count,
      heldOut: logPredictionPerToken(model, mixtures, unseen),
    });
  }
});
