import { tableOf } from '../export/document-table';
import { writeSheet } from '../export/write-sheet';
import { defineTask, timed } from '../runtime/task';
import { acceptedById } from './decisions';
import type { Reviewed } from './learn-with-decisions.task';

/** The user's table as CSV, with its own tags and the accepted ones. */
export default defineTask<Reviewed, Blob>('tagged-table', ({ corpus, decisions }, context) =>
  timed(context, 'write', () => writeSheet(tableOf(corpus, { tags: acceptedById(decisions) }), 'csv')),
);
