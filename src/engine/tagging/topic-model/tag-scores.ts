import { everyIndex, rowCount, rowOf } from '../../numbers/sparse-rows';
import type { ThemeModel } from '../../themes/model';
import { foldIn } from '../../themes/sampler/fold-in';
import { logTimeDensities } from '../../themes/time-curves';
import { selectDocuments, type Documents } from '../documents';
import type { Library } from '../library/library';
import { Seasons } from '../library/seasons';
import type { Reading } from './recipe';

const DOCUMENTS_AT_ONCE = 2000;
const SEASON_POWER = 0.75;

export interface Scorer {
  model: ThemeModel;
  reading: Reading;
  library: Library;
}

/** θ_z, times Beta(t; ψ_z) where the score counts time, for each document in turn. Each sums to 1. */
export function themeWeights(model: ThemeModel, reading: Reading, documents: Documents): Float32Array {
  const { themes, time } = model;
  const weights = foldIn(model, { words: documents.tokens, times: documents.times }, reading);
  const densitiesAt = reading.timeInScore === 'themes' && time && logTimeDensities(time);
  for (let row = 0; densitiesAt && row < documents.size; row++) {
    const densities = densitiesAt(documents.times[row]);
    const highest = Math.max(...densities);
    const weighed = densities.map(
      (density, theme) => weights[row * themes + theme] * Math.exp(density - highest),
    );
    const total = weighed.reduce((sum, weight) => sum + weight);
    weights.set(
      weighed.map((weight) => weight / total),
      row * themes,
    );
  }
  return weights;
}

/** The paper's equation 4: Σ_z φ′_zl × the theme's weight. A tag in `unseen` loses the use that this document gave it. */
export function scoreByThemes(
  { tags }: ThemeModel,
  weights: Float32Array,
  unseen: Iterable<number>,
): Float64Array {
  const { offsets, indices, values } = tags.counts;
  const tagCount = rowCount(tags.counts);
  const perUse = tags.totals.map((total, theme) => weights[theme] / (total + tags.beta * tagCount));
  const floor = tags.beta * perUse.reduce((sum, weight) => sum + weight);
  const scores = new Float64Array(tagCount).fill(floor);
  for (let tag = 0; tag < tagCount; tag++)
    for (let at = offsets[tag]; at < offsets[tag + 1]; at++) scores[tag] += values[at] * perUse[indices[at]];
  for (const tag of unseen) {
    let own = 0;
    for (let at = offsets[tag]; at < offsets[tag + 1]; at++) own += values[at] * perUse[indices[at]] ** 2;
    scores[tag] = Math.max(floor, scores[tag] - own / scores[tag]);
  }
  return scores;
}

/** Where the documents are examples, `examples` says which, and their own tags are taken out of the counts. */
export function forEachTagScores(
  { model, reading, library }: Scorer,
  documents: Documents,
  visit: (scores: Float64Array, row: number) => void,
  examples?: Uint32Array,
): void {
  const { themes } = model;
  const seasons = reading.timeInScore === 'tags' && new Seasons(library, rowCount(model.tags.counts));
  const all = everyIndex(documents.size);
  for (let from = 0; from < documents.size; from += DOCUMENTS_AT_ONCE) {
    const rows = all.subarray(from, from + DOCUMENTS_AT_ONCE);
    const weights = themeWeights(model, reading, selectDocuments(documents, rows));
    rows.forEach((row, at) => {
      const own = examples ? rowOf(library.tags, examples[row]) : [];
      const scores = scoreByThemes(model, weights.subarray(at * themes, (at + 1) * themes), own);
      if (seasons) {
        seasons.moveTo(documents.times[row], examples?.[row]);
        for (let tag = 0; tag < scores.length; tag++) scores[tag] *= seasons.lift(tag) ** SEASON_POWER;
      }
      visit(scores, row);
    });
  }
}
