import { create } from 'zustand';
import type { Filter } from '../engine/explore/filter';
import type { Client } from '../workers/service';
import type { ExploreService } from '../workers/services/explore';
import { onProjectChange, projectService } from './project';
import { goTo } from './route';

interface ExploreState {
  filter: Filter;
  /** Only this hot topic's documents. */
  topic?: string;
  /** A column's name, or null for the tags. */
  splitBy?: string | null;
}

export const NO_FILTER: Filter = { query: '', conditions: [] };

export const useExplore = create<ExploreState>(() => ({ filter: NO_FILTER }));

export function exploreService(): Client<ExploreService> {
  return projectService<ExploreService>('explore');
}

export function changeFilter(changes: Partial<Filter>): void {
  useExplore.setState(({ filter }) => ({ filter: { ...filter, ...changes } }));
}

export function searchFor(query: string): void {
  useExplore.setState({ filter: { ...NO_FILTER, query }, topic: undefined });
  goTo('explore');
}

export async function exploreTopic(topic: string): Promise<void> {
  const columns = await exploreService().columns();
  useExplore.setState(({ splitBy }) => ({
    filter: NO_FILTER,
    topic,
    splitBy: splitBy === undefined ? columns[0] : splitBy,
  }));
  goTo('explore');
}

onProjectChange(() => useExplore.setState(useExplore.getInitialState(), true));
