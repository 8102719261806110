import type { Corpus } from '../../engine/corpus/corpus';
import facetTask, { facetColumns, type Facet } from '../../engine/explore/facet.task';
import {
  bothFilters,
  chosenDocuments,
  groupByValue,
  inTimeOrder,
  narrowByValues,
  type Filter,
} from '../../engine/explore/filter';
import indexTexts, { type SearchIndex } from '../../engine/explore/index-texts.task';
import { compileQuery } from '../../engine/explore/query';
import { narrowByQuery } from '../../engine/explore/search';
import wordShifts, { type WordShifts } from '../../engine/explore/word-shifts.task';
import { everyIndex } from '../../engine/numbers/sparse-rows';
import { countWithin, grainOf, seriesOf, type Series, type TimeRange } from '../../engine/summaries/series';
import type { Call } from '../service';
import type { Workspace } from '../workspace';
import documentsService, { type Listing } from './documents';
import topicsService from './topics';

export type Column = Facet['column'];

export interface Matches {
  /** Those within the filter's period. */
  count: number;
  /** Over all time, so that the period can be moved. */
  series: Series;
}

export interface Split {
  groups: { value: string; count: number; series: Series }[];
  valueCount: number;
}

/** The documents that match a filter, within a hot topic if one is named. */
export interface Source {
  filter: Filter;
  topic?: string;
}

interface Explore {
  /** Gets the search ready, on one thread, before it is asked for. */
  prepare(): void;
  /** Also gets the search ready, as fast as it can. */
  columns(): Column[];
  values(request: { column: Column; containing: string }): Promise<{ value: string; count: number }[]>;
  matches(source: Source): Promise<Matches>;
  listing(
    request: Source & { within?: { column: Column; value: string }; range?: TimeRange },
  ): Promise<Listing>;
  split(request: Source & { column: Column }): Promise<Split>;
  shifts(request: Source & { against: 'before' | 'rest' }, call: Call): Promise<WordShifts>;
  /** For other services. */
  matchIn(request: { corpus: Corpus; filter: Filter }): Promise<Uint32Array>;
}

interface Prepared {
  index?: Promise<SearchIndex>;
  facets: Map<Column, Promise<Facet>>;
  grain: number;
  /** Every document. With it, no answer needs sorting. */
  byTime: Uint32Array;
  /** The last query's documents: brushing and splitting ask for them again and again. */
  searched?: { query: string; chosen: Uint8Array };
}

const MOST_GROUPS = 12;
const MOST_VALUES = 50;

export default function exploreService(workspace: Workspace): Explore {
  const prepared = new WeakMap<Corpus, Prepared>();

  function preparedFor(corpus: Corpus): Prepared {
    if (!prepared.has(corpus)) {
      const { size, times } = corpus;
      prepared.set(corpus, {
        facets: new Map(),
        grain: grainOf(times),
        byTime: inTimeOrder(everyIndex(size), times),
      });
    }
    return prepared.get(corpus)!;
  }

  // Neither job takes a signal: the next keystroke wants the same answer.
  function indexOf(corpus: Corpus, threads?: number): Promise<SearchIndex> {
    const { size, titles, texts } = corpus;
    const own = preparedFor(corpus);
    own.index ??= workspace.jobs.run(indexTexts, { size, titles, texts }, { threads, apart: true });
    own.index.catch(() => (own.index = undefined));
    return own.index;
  }

  async function facetOf(corpus: Corpus, column: Column): Promise<Facet['values']> {
    const { facets } = preparedFor(corpus);
    const columns = corpus.columns.filter(({ name }) => name === column);
    if (!facets.has(column))
      facets.set(
        column,
        workspace.jobs.run(facetTask, { size: corpus.size, tags: corpus.tags, columns, column }),
      );
    facets.get(column)!.catch(() => facets.delete(column));
    return (await facets.get(column)!).values;
  }

  async function chosenBy(corpus: Corpus, { query, conditions }: Filter): Promise<Uint8Array> {
    const own = preparedFor(corpus);
    if (own.searched?.query !== query) {
      const all = new Uint8Array(corpus.size).fill(1);
      if (query.trim()) narrowByQuery(all, await indexOf(corpus), compileQuery(query));
      own.searched = { query, chosen: all };
    }
    const chosen = own.searched.chosen.slice();
    for (const { column, values } of conditions)
      narrowByValues(chosen, await facetOf(corpus, column), values);
    return chosen;
  }

  async function chosenFrom({ filter, topic }: Source): Promise<Uint8Array> {
    const matching = await chosenBy(workspace.corpus, filter);
    if (topic === undefined) return matching;
    const chosen = new Uint8Array(matching.length);
    for (const document of workspace.use(topicsService).documents({ id: topic }))
      chosen[document] = matching[document];
    return chosen;
  }

  function chronological(corpus: Corpus, chosen: Uint8Array, range?: TimeRange): Uint32Array {
    return chosenDocuments(chosen, corpus.times, range, preparedFor(corpus).byTime);
  }

  return {
    prepare: () => void indexOf(workspace.corpus, 1),
    columns() {
      void indexOf(workspace.corpus);
      return facetColumns(workspace.corpus);
    },
    async values({ column, containing }) {
      const { corpus } = workspace;
      const all = chosenDocuments(new Uint8Array(corpus.size).fill(1), corpus.times);
      const { groups } = groupByValue(all, await facetOf(corpus, column), MOST_VALUES, containing);
      return groups.map(({ value, documents }) => ({ value, count: documents.length }));
    },
    async matches(source) {
      const { corpus } = workspace;
      const chosen = await chosenFrom(source);
      const series = seriesOf(corpus.times, preparedFor(corpus).grain, chronological(corpus, chosen));
      return { series, count: countWithin(series, source.filter.range ?? [-Infinity, Infinity]) };
    },
    async listing({ within, range, ...source }) {
      const { corpus } = workspace;
      const chosen = await chosenFrom(source);
      if (within) narrowByValues(chosen, await facetOf(corpus, within.column), [within.value]);
      const both = bothFilters(source.filter, { ...source.filter, range });
      const { query } = source.filter;
      return workspace.use(documentsService).listing(chronological(corpus, chosen, both.range), { query });
    },
    async split({ column, ...source }) {
      const { corpus } = workspace;
      const documents = chronological(corpus, await chosenFrom(source), source.filter.range);
      const { groups, valueCount } = groupByValue(documents, await facetOf(corpus, column), MOST_GROUPS);
      const { grain } = preparedFor(corpus);
      return {
        valueCount,
        groups: groups.map(({ value, documents: own }) => ({
          value,
          count: own.length,
          series: seriesOf(corpus.times, grain, own),
        })),
      };
    },
    async shifts({ against, ...source }, call) {
      const { times } = workspace.corpus;
      const chosen = await chosenFrom(source);
      const [start, end] = source.filter.range!;
      const inside = chosenDocuments(chosen, times, [start, end]);
      for (const document of inside) chosen[document] = 0;
      const outside = chosenDocuments(
        chosen,
        times,
        against === 'before' ? [2 * start - end, start] : undefined,
      );
      const { counts, originals, spellings } = await workspace.terms(call);
      // No signal: a brush asks many times a second, and the job is shorter than starting a worker.
      return workspace.jobs.run(wordShifts, { terms: { counts, originals, spellings }, inside, outside });
    },
    matchIn: async ({ corpus, filter }) =>
      chosenDocuments(await chosenBy(corpus, filter), corpus.times, filter.range),
  };
}

export type ExploreService = typeof exploreService;
