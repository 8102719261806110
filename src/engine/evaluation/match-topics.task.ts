import { defineTask } from '../runtime/task';
import { matchTopics, type Matching } from './matching';

export default defineTask<{ lists: Uint32Array[][]; size: number }, Matching>(
  'match-topics',
  ({ lists, size }) => matchTopics(lists, size),
);
