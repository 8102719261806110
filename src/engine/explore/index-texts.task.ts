import type { StringColumn } from '../corpus/string-column';
import { defineTask, shares, timed } from '../runtime/task';
import foldTexts, { type Texts } from './fold-texts.task';

/** Every document's folded title and text, in consecutive blocks. */
export type SearchIndex = StringColumn[];

export default defineTask<Texts, SearchIndex>('index-texts', (texts, context) =>
  timed(context, 'text', () => context.spread(foldTexts, shares(texts, context.threads))),
);
