import { defineTask, shares, timed } from '../runtime/task';
import type { Texts } from '../text/terms';
import indexBlock, { type SearchBlock } from './index-block.task';

export type SearchIndex = SearchBlock[];

export default defineTask<Texts, SearchIndex>('index-texts', (texts, context) =>
  timed(context, 'text', () => context.spread(indexBlock, shares(texts, context.threads))),
);
