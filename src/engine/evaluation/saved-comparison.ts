import * as v from 'valibot';
import type { TopicSettings } from '../hot-topics/settings';
import { topicSettingsSchema } from '../hot-topics/settings-schema';
import type { ComparedTopic } from './true-topics';

/** A compared method as a project keeps it. Scores and matches follow from its topics' documents. */
export interface SavedContender {
  key: number;
  settings: TopicSettings;
  /** In rank order, if it ran to its end. */
  topics?: Omit<ComparedTopic, 'terms'>[];
}

export const savedComparisonSchema: v.GenericSchema<unknown, SavedContender[]> = v.array(
  v.object({
    key: v.number(),
    settings: topicSettingsSchema,
    topics: v.optional(
      v.array(
        v.object({
          label: v.string(),
          start: v.number(),
          end: v.number(),
          documents: v.instance(Uint32Array),
        }),
      ),
    ),
  }),
);
