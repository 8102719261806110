import { stringAt, StringColumnBuilder, type StringColumn } from '../corpus/string-column';
import { defineTask, type Share } from '../runtime/task';
import type { Texts } from '../text/terms';
import { foldText } from './query';
import { indexWords, type WordIndex } from './word-index';

/** Consecutive documents, ready to be searched. */
export interface SearchBlock extends WordIndex {
  /** Each one's folded title and text. It ends in a line break, which no query holds. */
  texts: StringColumn;
}

export default defineTask<Texts & Share, SearchBlock>(
  'index-block',
  ({ size, titles, texts, part, parts }) => {
    const builder = new StringColumnBuilder();
    for (let row = Math.floor((size * part) / parts); row < Math.floor((size * (part + 1)) / parts); row++)
      builder.push(`${foldText(`${stringAt(titles, row)} ${stringAt(texts, row)}`)}\n`);
    const folded = builder.build();
    return { texts: folded, ...indexWords(folded) };
  },
);
