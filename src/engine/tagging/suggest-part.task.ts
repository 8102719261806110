import { defineTask } from '../runtime/task';
import type { Documents } from './documents';
import type { TagMethod } from './settings';
import type { Learnt, Suggestions } from './tagger';
import { taggers } from './tagger-list';

interface Part {
  method: TagMethod;
  learnt: Learnt<unknown>;
  documents: Documents;
  count: number;
}

export default defineTask<Part, Suggestions>('suggest-part', ({ method, learnt, documents, count }) =>
  taggers[method].open(learnt).suggest(documents, count),
);
