import { documentAt } from '../corpus/corpus';
import type { Filter } from '../explore/filter';
import { compileQuery } from '../explore/query';
import type { TopicSettings } from '../hot-topics/settings';
import { basisOf, textSettingsOf, type ProjectData } from '../project/project-data';
import type { ProjectTopics } from '../project/project-topics.task';
import type { ShownTopic } from '../project/shown-topics';
import { summariseShown, type ShownSummary } from '../project/topics-view';
import { withoutHidden } from '../project/visible-topics';
import { summarise, type CorpusSummary } from '../summaries/corpus-summary';
import { excerptOf, MARKED_LENGTH, type MarkedText } from '../summaries/marked-text';
import type { TextSettings } from '../text/settings';
import { comparisonReport, type ReportedMethod } from './comparison-report';
import { reportedTopics, type ReportOptions } from './report-options';
import { reportThemes, type ReportThemes } from './report-themes';

export interface Example {
  time: number;
  title: MarkedText;
  text: MarkedText;
}

export type ReportTopic = ShownSummary & { examples: Example[] };

/** Everything in a report. Nothing is here that the page does not show. */
export interface ReportData {
  name: string;
  summary: CorpusSummary;
  filter?: Filter;
  settings: TopicSettings;
  tau?: number;
  /** Without the ignored words, which are often names. */
  text: TextSettings;
  ignoredCount: number;
  topics: ReportTopic[];
  /** How many topics there are in all. */
  topicCount: number;
  themes?: ReportThemes;
  comparison: ReportedMethod[];
}

const EXAMPLE_LENGTH = 420;

export function reportData(
  data: ProjectData,
  { corpus, topics, tau }: ProjectTopics,
  options: ReportOptions,
): ReportData {
  const summary = summarise(corpus);
  const { ignored = [], ...text } = textSettingsOf(data);
  const withheld = new Set(topics.flatMap(({ hidden, documents }) => (hidden ? [...documents] : [])));
  const examplesOf = ({ documents, words }: ShownTopic): Example[] => {
    const { marks } = compileQuery(words.join(' '));
    const quote = (whole: string): MarkedText =>
      excerptOf({ text: whole, marks: marks(whole.slice(0, MARKED_LENGTH)) }, EXAMPLE_LENGTH);
    const examples = new Map<string, Example>();
    for (let at = 0; at < documents.length && examples.size < options.examples; at++) {
      if (withheld.has(documents[at])) continue;
      const { time, title, text: body } = documentAt(corpus, documents[at]);
      // Copies follow their original, and one of them is enough.
      if (!examples.has(title + body))
        examples.set(title + body, { time, title: quote(title), text: quote(body) });
    }
    return [...examples.values()];
  };
  return {
    name: data.name,
    summary,
    filter: data.subset?.filter,
    settings: data.settings,
    tau,
    text,
    ignoredCount: ignored.length,
    topics: reportedTopics(topics, options.topics).map((topic) => ({
      ...summariseShown({ ...topic, terms: [] }, corpus, summary.grain),
      headline: '',
      foundAs: undefined,
      examples: examplesOf(topic),
    })),
    topicCount: withoutHidden(topics).length,
    themes: reportThemes(data),
    comparison: comparisonReport(data.comparison, basisOf(data), corpus),
  };
}
