import * as v from 'valibot';
import { TIME_UNITS } from '../corpus/clock';
import { METHODS } from './detector-list';
import type { TopicSettings } from './settings';

export const topicSettingsSchema: v.GenericSchema<unknown, TopicSettings> = v.object({
  method: v.picklist(METHODS),
  count: v.optional(v.number()),
  tau: v.variant('rule', [
    v.object({ rule: v.literal('auto') }),
    v.object({ rule: v.literal('number'), value: v.number() }),
    v.object({ rule: v.literal('paper'), alike: v.number(), apart: v.number() }),
  ]),
  timeUnit: v.optional(v.picklist(TIME_UNITS)),
  seed: v.number(),
});

/** The same for the same settings, whatever the order of their fields. */
export function settingsKey(settings: TopicSettings): string {
  return JSON.stringify(v.parse(topicSettingsSchema, settings));
}
