import { MINUTE } from '../corpus/clock';
import { corpusOf, documentAt, type Corpus, type DocumentRecord } from '../corpus/corpus';
import { everyIndex } from '../numbers/sparse-rows';
import { defineTask, ignore } from '../runtime/task';
import type { Cuts } from '../text/cut-memory';
import extractTerms from '../text/extract-terms.task';
import type { Terms } from '../text/terms';
import { acceptedByRow, withAccepted, type Decision } from './decisions';
import { taggedRows } from './examples';
import type { TagSettings } from './settings';
import trainTagger, { type Trained } from './train-tagger.task';

export interface Reviewed {
  corpus: Corpus;
  decisions: Decision[];
}

interface Input {
  own: Reviewed;
  /** Of the own corpus. */
  terms: Terms;
  cuts?: Cuts;
  /** Of these, only the documents with an accepted tag are learnt from. */
  others: Reviewed[];
  settings: TagSettings;
}

function acceptedDocuments({ corpus, decisions }: Reviewed, zoneMinutes: number): DocumentRecord[] {
  return Array.from(acceptedByRow(corpus, decisions), ([row, accepted]) => {
    const document = documentAt(corpus, row);
    const time = document.time + (zoneMinutes - corpus.zoneMinutes) * MINUTE;
    return { ...document, time, tags: document.tags.concat(accepted) };
  });
}

/** Learns from a corpus's own tags and from accepted suggestions. An example of another file gets a row past the corpus's end. */
export default defineTask<Input, Trained>(
  'learn-with-decisions',
  async ({ own, terms, cuts, others, settings }, context) => {
    const byRow = acceptedByRow(own.corpus, own.decisions);
    const corpus = { ...own.corpus, tags: withAccepted(own.corpus, byRow) };
    const foreign = others.flatMap((other) => acceptedDocuments(other, corpus.zoneMinutes));
    if (foreign.length === 0)
      return trainTagger.run(
        { corpus, terms, settings, accepted: Uint32Array.from(byRow.keys()) },
        context,
        ignore,
      );

    const tagged = taggedRows(corpus.tags, everyIndex(corpus.size));
    const { zoneMinutes, precision } = corpus;
    const joined = corpusOf(Array.from(tagged, (row) => documentAt(corpus, row)).concat(foreign), {
      zoneMinutes,
      precision,
    });
    const input = {
      corpus: joined,
      terms: await extractTerms.run({ corpus: joined, settings: terms.settings, cuts }, context, ignore),
      accepted: everyIndex(joined.size).filter((row) => row >= tagged.length || byRow.has(tagged[row])),
      settings,
    };
    const { model, rows } = await trainTagger.run(input, context, ignore);
    return { model, rows: rows.map((row) => tagged[row] ?? corpus.size) };
  },
);
