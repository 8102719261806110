import type { Corpus } from '../corpus/corpus';
import type { TopicsInput } from '../hot-topics/usable-stream';
import type { ShownTopic } from '../project/shown-topics';
import { defineTask, timed } from '../runtime/task';
import { tableOf, type Additions } from './document-table';
import type { SheetFormat } from './sheet';
import { topicTable } from './topic-table';
import { writeSheet } from './write-sheet';

export type ExportKind =
  | { what: 'documents' | 'topics'; format: SheetFormat }
  | { what: 'network'; format: 'graphml' };

interface Input extends Omit<TopicsInput, 'corpus'>, Pick<Additions, 'tags'> {
  kind: ExportKind;
  corpus: Corpus;
  topics: ShownTopic[];
}

export default defineTask<Input, Blob>('write-export', (input, context) =>
  timed(context, 'write', async () => {
    const { kind, corpus, topics } = input;
    if (kind.what === 'network')
      return (await import('./graphml')).writeGraphml(corpus, input, topics, context);
    return writeSheet(
      kind.what === 'topics' ? topicTable(corpus, topics) : tableOf(corpus, input),
      kind.format,
    );
  }),
);
