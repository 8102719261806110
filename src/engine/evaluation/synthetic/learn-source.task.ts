import type { Corpus } from '../../corpus/corpus';
import { importCorpus } from '../../corpus/import-corpus';
import { defineTask, ignore, type Context } from '../../runtime/task';
import extractTerms from '../../text/extract-terms.task';
import { defaultTextSettings, type TextSettings } from '../../text/settings';
import { learnSource, type Source } from './source';

export interface SourceInput {
  /** Unset, the help-desk sample. */
  corpus?: Omit<Corpus, 'columns'>;
  settings?: TextSettings;
}

async function helpDeskSample(context: Context): Promise<Corpus> {
  const name = 'help-desk.jsonl.gz';
  const blob = new Blob([await context.readAsset(name)]);
  return (await importCorpus([{ name, blob }], {}, context)).corpus;
}

export default defineTask<SourceInput, Source>('learn-source', async (input, context) => {
  const { corpus = await helpDeskSample(context), settings = defaultTextSettings } = input;
  return learnSource(corpus, await extractTerms.run({ corpus, settings }, context, ignore), context);
});
