import type { Corpus } from '../corpus/corpus';
import { matchTopics } from '../evaluation/matching';
import { scoreTopics, type TopicScores } from '../evaluation/topic-scores';
import type { ChosenMethod, SavedComparison } from '../project/saved-comparison';

/** Numbers only: the other methods' labels could name a topic that the user has hidden. */
export interface ReportedMethod extends ChosenMethod {
  /** Of its first `taken` topics, `agreed` match another method's. */
  taken: number;
  agreed: number;
  scores?: Pick<TopicScores, 'curve' | 'area'>;
}

const TAKEN = 15;

/** The methods that ran to their end on `basis`, if there are two to compare. */
export function comparisonReport(
  saved: SavedComparison | undefined,
  basis: string,
  corpus: Corpus,
): ReportedMethod[] {
  const methods = saved?.basis === basis ? saved.methods.filter(({ topics }) => topics) : [];
  if (methods.length < 2) return [];
  const lists = methods.map(({ topics }) => topics!.map(({ documents }) => documents));
  const { pairs, stories } = matchTopics(
    lists.map((ranked) => ranked.slice(0, TAKEN)),
    corpus.size,
  );
  const shared = new Set(pairs.map(({ topics: [{ list, rank }] }) => stories[list][rank]));
  return methods.map(({ key, settings }, list) => {
    const scores = corpus.topics.indices.length > 0 ? scoreTopics(corpus.topics, lists[list]) : undefined;
    return {
      key,
      settings,
      taken: stories[list].length,
      agreed: stories[list].filter((story) => shared.has(story)).length,
      scores: scores && { curve: scores.curve, area: scores.area },
    };
  });
}
