import { rankedDocuments } from '../../hot-topics/search';
import type { TopicSettings } from '../../hot-topics/settings';
import { defineTask, ignore } from '../../runtime/task';
import extractTerms from '../../text/extract-terms.task';
import { defaultTextSettings } from '../../text/settings';
import { scoreTopics, topicsToScore, type CurvePoint } from '../topic-scores';
import { generateStream } from './generate';
import type { StreamInput } from './make-stream.task';

export interface TrialInput extends StreamInput {
  methods: TopicSettings[];
}

/** Makes one stream, and gives each method's F(K) curve on it. */
export default defineTask<TrialInput, CurvePoint[][]>(
  'trial',
  async ({ source, design, methods }, context) => {
    const { corpus } = generateStream(source, design);
    const terms = await extractTerms.run({ corpus, settings: defaultTextSettings }, context, ignore);
    const curves: CurvePoint[][] = [];
    for (const method of methods) {
      const settings = { ...method, count: method.count ?? topicsToScore(design.topics) };
      curves.push(
        scoreTopics(corpus.topics, await rankedDocuments({ corpus, terms, settings }, context)).curve,
      );
    }
    return curves;
  },
);
