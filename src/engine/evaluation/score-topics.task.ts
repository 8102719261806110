import type { LabelColumn } from '../corpus/label-column';
import { defineTask } from '../runtime/task';
import { scoreTopics, type TopicScores } from './topic-scores';

export default defineTask<{ truth: LabelColumn; ranked: Uint32Array[] }, TopicScores>(
  'score-topics',
  ({ truth, ranked }) => scoreTopics(truth, ranked),
);
