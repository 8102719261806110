import type { CorpusSummary } from '../engine/summaries/corpus-summary';
import type { Language } from './catalogue';
import { commonText } from './common';
import { formatPeriod } from './dates';

/** "3,241 documents · 1 Jan – 31 Dec 2017". */
export function describeCorpus({ size, extent, precision }: CorpusSummary, language: Language): string {
  return `${commonText[language].documents(size)} · ${formatPeriod(extent[0], extent[1] - 1, precision, language)}`;
}
