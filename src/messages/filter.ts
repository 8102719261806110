import type { Precision } from '../engine/corpus/corpus';
import type { Filter } from '../engine/explore/filter';
import type { Language } from './catalogue';
import { formatPeriod } from './dates';
import { projectText } from './project';

/** "storm · Jun – Aug 2017 · channel: chat, email". */
export function describeFilter(
  { query, range, conditions }: Filter,
  precision: Precision,
  language: Language,
): string {
  return [
    query.trim(),
    range && formatPeriod(range[0], range[1] - 1, precision, language),
    ...conditions.map(
      ({ column, values }) => `${column ?? projectText[language].tags}: ${values.join(', ')}`,
    ),
  ]
    .filter(Boolean)
    .join(' · ');
}
