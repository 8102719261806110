import * as v from 'valibot';
import { strings, type Schema } from '../storage/schemas';
import type { Decision } from './decisions';

/** For the project file. */
export const decisionsSchema: Schema<Decision[]> = v.array(
  v.object({ id: v.string(), accepted: strings, rejected: strings }),
);
