import type { Corpus } from '../corpus/corpus';
import { selectStrings } from '../corpus/string-column';
import { defineTask, timed } from '../runtime/task';
import { prepareLesson, type LessonSource } from './examples';
import type { TagModel } from './model';
import type { TagSettings } from './settings';
import { taggers } from './tagger-list';

export interface TrainingInput extends LessonSource {
  corpus: LessonSource['corpus'] & Pick<Corpus, 'ids'>;
  settings: TagSettings;
}

export interface Trained {
  model: TagModel;
  /** Where each of the model's examples stands in the corpus. */
  rows: Uint32Array;
}

export default defineTask<TrainingInput, Trained>('train-tagger', (input, context) =>
  timed(context, 'train', async () => {
    const { settings, corpus } = input;
    const { examples, rows, ...names } = await prepareLesson(input, settings, context);
    const learnt = await taggers[settings.method].train(examples, settings, context);
    return { rows, model: { ...learnt, ...names, settings, exampleIds: selectStrings(corpus.ids, rows) } };
  }),
);
