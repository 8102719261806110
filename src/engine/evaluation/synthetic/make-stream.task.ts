import { defineTask, timed } from '../../runtime/task';
import { generateStream, type SyntheticStream } from './generate';
import type { StreamDesign } from './settings';
import type { Source } from './source';

export interface StreamInput {
  source: Source;
  design: StreamDesign;
}

export default defineTask<StreamInput, SyntheticStream>('make-stream', ({ source, design }, context) =>
  timed(context, 'write', () => generateStream(source, design)),
);
