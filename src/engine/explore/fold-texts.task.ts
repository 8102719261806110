import type { Corpus } from '../corpus/corpus';
import { stringAt, StringColumnBuilder, type StringColumn } from '../corpus/string-column';
import { defineTask, type Share } from '../runtime/task';
import { foldText } from './query';

export type Texts = Pick<Corpus, 'size' | 'titles' | 'texts'>;

/** A share of the documents, folded. Each ends in a line break, which no query holds. */
export default defineTask<Texts & Share, StringColumn>(
  'fold-texts',
  ({ size, titles, texts, part, parts }) => {
    const folded = new StringColumnBuilder();
    for (let row = Math.floor((size * part) / parts); row < Math.floor((size * (part + 1)) / parts); row++)
      folded.push(`${foldText(`${stringAt(titles, row)} ${stringAt(texts, row)}`)}\n`);
    return folded.build();
  },
);
