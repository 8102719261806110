import { defineTask } from '../runtime/task';
import { pack } from '../storage/pack';
import type { ProjectData } from './project-data';

/** Each field as an object of its own, so that merging them gives the project back. */
export function packFields(fields: Partial<ProjectData>): Map<string, Blob> {
  return new Map(Object.entries(fields).map(([field, value]) => [field, pack({ [field]: value })]));
}

export default defineTask('pack-fields', packFields);
