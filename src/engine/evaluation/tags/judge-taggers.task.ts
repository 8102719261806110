import { defineTask, ignore, timed } from '../../runtime/task';
import type { TagSettings } from '../../tagging/settings';
import type { TrainingInput } from '../../tagging/train-tagger.task';
import { trainingRows, type Exam } from './protocols';
import type { Answers } from './scores';
import sitExam from './sit-exam.task';

export interface JudgingInput extends Pick<TrainingInput, 'corpus' | 'terms'> {
  exam: Exam;
  taggers: TagSettings[];
}

/** A tagger's runs arrive in the order of the exam's tests. */
export interface JudgedRun {
  tagger: number;
  answers: Answers;
}

/** The taggers take turns, so that whenever the work is stopped they have sat about the same tests. */
export default defineTask<JudgingInput, void, JudgedRun>('judge-taggers', (input, context, emit) =>
  timed(context, 'train', async () => {
    const { exam, terms, taggers } = input;
    const corpus = { ...input.corpus, tags: exam.truth };
    for (let from = 0; from < exam.tests.length; from += context.threads) {
      const tests = exam.tests.slice(from, from + context.threads);
      for (const [tagger, settings] of taggers.entries()) {
        context.report({
          stage: 'train',
          fraction: (from + (tests.length * tagger) / taggers.length) / exam.tests.length,
        });
        const sittings = tests.map((test) => ({
          corpus,
          terms,
          settings,
          test,
          rows: trainingRows(exam, test),
        }));
        const runs =
          sittings.length > 1
            ? await context.spread(sitExam, sittings)
            : [await sitExam.run(sittings[0], context, ignore)];
        for (const answers of runs) emit({ tagger, answers });
      }
    }
  }),
);
