import { useCallback } from 'react';
import type { Project } from '../../state/project';
import { useQuery } from '../../state/use-query';
import type { CompareService, ListKey, TopicRef } from '../../workers/services/compare';

export interface Matches {
  /** Closest first. */
  partnersOf(topic: TopicRef): TopicRef[];
  /** Unset for a topic that matches no other. */
  storyOf(topic: TopicRef): number | undefined;
}

const NONE: Matches = { partnersOf: () => [], storyOf: () => undefined };

const keyOf = ({ list, rank }: TopicRef): string => `${list} ${rank}`;

/** Matches the first `count` topics of each list. */
export function useMatching({ session }: Project, wanted: { list: ListKey; count: number }[]): Matches {
  const question = JSON.stringify(wanted);
  const ask = useCallback(
    async (signal: AbortSignal): Promise<Matches> => {
      const lists = JSON.parse(question) as typeof wanted;
      if (lists.filter(({ count }) => count > 0).length < 2) return NONE;
      const { pairs, stories } = await session.service<CompareService>('compare').match(lists, { signal });
      const matched = new Map<string, { story: number; partners: TopicRef[] }>();
      for (const { topics } of pairs) {
        const story = stories[topics[0].list][topics[0].rank];
        const both = topics.map(({ list, rank }) => ({ list: lists[list].list, rank }));
        both.forEach((topic, side) => {
          const partners = [...(matched.get(keyOf(topic))?.partners ?? []), both[1 - side]];
          matched.set(keyOf(topic), { story, partners });
        });
      }
      return {
        partnersOf: (topic) => matched.get(keyOf(topic))?.partners ?? [],
        storyOf: (topic) => matched.get(keyOf(topic))?.story,
      };
    },
    [session, question],
  );
  return useQuery(ask).value ?? NONE;
}
