import { everyIndex } from '../numbers/sparse-rows';
import { sharedCopy } from '../runtime/shared-array';
import { defineTask, timed } from '../runtime/task';
import type { Terms } from '../text/terms';
import { documentsOf, selectDocuments, type Dates } from './documents';
import type { TagModel } from './model';
import suggestPart from './suggest-part.task';
import type { Suggestions } from './tagger';

/** Fewer are done before another thread has warmed up. */
const LEAST_PART = 2000;
const LARGEST_PART = 10_000;

export interface SuggestionInput {
  model: TagModel;
  dates: Dates;
  /** Extracted with the settings of the model's vocabulary. */
  terms: Terms;
  rows: Uint32Array;
  count: number;
}

/** Suggestions for each of `rows`: `count` of them, or as many as the model has tags. */
export default defineTask<SuggestionInput, Suggestions>('suggest-tags', (input, context) =>
  timed(context, 'suggest', async () => {
    const { library, state, settings, vocabulary, tagNames } = input.model;
    const count = Math.min(input.count, tagNames.length);
    const documents = documentsOf(input.dates, input.terms, input.rows, vocabulary);
    const all = everyIndex(documents.size);
    const size = Math.min(LARGEST_PART, Math.max(LEAST_PART, Math.ceil(all.length / context.threads)));
    const done: Suggestions[] = [];
    while (done.length * size < all.length) {
      const rest = all.subarray(done.length * size);
      context.report({ stage: 'suggest', fraction: 1 - rest.length / all.length });
      const parts = Array.from(
        { length: Math.min(context.threads, Math.ceil(rest.length / size)) },
        (_, part) => ({
          method: settings.method,
          learnt: { library, state },
          documents: selectDocuments(documents, rest.subarray(part * size, (part + 1) * size)),
          count,
        }),
      );
      done.push(...(await context.spread(suggestPart, parts)));
    }
    return {
      count,
      tags: sharedCopy(Uint32Array, ...done.map(({ tags }) => tags)),
      confidences: sharedCopy(Float32Array, ...done.map(({ confidences }) => confidences)),
    };
  }),
);
