import * as v from 'valibot';
import type { ComparedTopic } from '../evaluation/true-topics';
import type { TopicSettings } from '../hot-topics/settings';
import { topicSettingsSchema } from '../hot-topics/settings-schema';

export interface ChosenMethod {
  /** Also its place in the palette. */
  key: number;
  settings: TopicSettings;
}

/** Scores and matches are not kept: they follow from the topics' documents. */
export interface SavedComparison {
  /** What the topics were found on: see `basisOf`. */
  basis: string;
  /** With its topics in rank order, if a method ran to its end. */
  methods: (ChosenMethod & { topics?: ComparedTopic[] })[];
}

const topic = v.object({
  label: v.string(),
  start: v.number(),
  end: v.number(),
  words: v.array(v.string()),
  documents: v.instance(Uint32Array),
});

export const savedComparisonSchema: v.GenericSchema<unknown, SavedComparison> = v.object({
  basis: v.string(),
  methods: v.array(
    v.object({ key: v.number(), settings: topicSettingsSchema, topics: v.optional(v.array(topic)) }),
  ),
});
