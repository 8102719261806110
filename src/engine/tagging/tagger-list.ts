import { blendTagger } from './blend/tagger';
import type { TagMethod } from './settings';
import type { Tagger } from './tagger';
import { topicTagger } from './topic-model/tagger';

export const taggers: Record<TagMethod, Tagger<unknown>> = {
  blend: blendTagger,
  'tag-lda': topicTagger,
  'tag-tot': topicTagger,
};
