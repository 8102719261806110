import { defineTask, ignore } from '../../runtime/task';
import { SUGGESTED } from '../../tagging/settings';
import suggestTags from '../../tagging/suggest-tags.task';
import trainTagger, { type TrainingInput } from '../../tagging/train-tagger.task';
import { termNumbers } from '../../text/vocabulary';
import type { Answers } from './scores';

/** Trains on `rows` and suggests for `test`. */
export default defineTask<TrainingInput & { test: Uint32Array }, Answers>(
  'sit-exam',
  async (input, outer) => {
    const { corpus, terms, test: rows } = input;
    // The exam as a whole reports its progress.
    const context = { ...outer, report: ignore };
    const { model } = await trainTagger.run(input, context, ignore);
    const suggestions = await suggestTags.run(
      { model, dates: corpus, terms, rows, count: SUGGESTED },
      context,
      ignore,
    );
    const numbers = termNumbers(corpus.tags.names);
    return { ...suggestions, rows, tags: suggestions.tags.map((tag) => numbers.get(model.tagNames[tag])!) };
  },
);
