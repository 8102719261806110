import { defineTask, timed } from '../runtime/task';
import type { TagModel } from './model';
import { readModel } from './model-file';

export default defineTask<Blob, TagModel>('open-model', (file, context) =>
  timed(context, 'read', () => readModel(file)),
);
