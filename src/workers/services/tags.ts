import { MINUTE } from '../../engine/corpus/clock';
import { documentAt, type Corpus, type DocumentRecord } from '../../engine/corpus/corpus';
import { labelKey } from '../../engine/corpus/label-column';
import { selectStrings, stringAt } from '../../engine/corpus/string-column';
import { everyIndex, rowOf } from '../../engine/numbers/sparse-rows';
import { headlineOf, MARKED_LENGTH } from '../../engine/summaries/marked-text';
import { withChanges, type Decision } from '../../engine/tagging/decisions';
import learnWithDecisions, { type Reviewed } from '../../engine/tagging/learn-with-decisions.task';
import type { TagModel } from '../../engine/tagging/model';
import { writeModel } from '../../engine/tagging/model-file';
import openModel from '../../engine/tagging/open-model.task';
import { suggestWithReasons, type Reasoned } from '../../engine/tagging/reasons';
import type { Review } from '../../engine/tagging/review';
import { SUGGESTED, type TagMethod, type TagSettings } from '../../engine/tagging/settings';
import suggestTags from '../../engine/tagging/suggest-tags.task';
import taggedTable from '../../engine/tagging/tagged-table.task';
import extractTerms from '../../engine/text/extract-terms.task';
import type { Terms } from '../../engine/text/terms';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

export interface ModelSummary {
  method: TagMethod;
  examples: number;
  tags: number;
}

/** A model, and what it suggests for each file. File 0 is the workspace's corpus. */
export interface Advice {
  model: ModelSummary;
  reviews: Review[];
}

export interface SimilarDocument {
  id: string;
  time: number;
  /** Where the example is a document of the open corpus. A model file holds no texts. */
  own?: { document: number; headline: string };
}

export interface ExplainedSuggestion extends Omit<Reasoned, 'examples'> {
  similar: SimilarDocument[];
}

export interface Explained extends Pick<DocumentRecord, 'title' | 'text' | 'time' | 'tags'> {
  suggestions: ExplainedSuggestion[];
}

interface Tags {
  /** Those on the project's own documents, which are saved with it. */
  decisions(): Decision[];
  decide(request: { file: number; changes: Decision[] }): void;
  learn(settings: TagSettings, call: Call): Promise<Advice>;
  open(file: Blob, call: Call): Promise<Advice>;
  save(): Promise<Blob>;
  addFile(corpus: Corpus, call: Call): Promise<Review>;
  headlines(request: { file: number; rows: Uint32Array }): string[];
  explainRow(request: { file: number; row: number }): Promise<Explained>;
  explainText(request: Pick<DocumentRecord, 'title' | 'text' | 'time'>): Promise<Explained>;
  table(file: number, call: Call): Promise<Blob>;
}

function withoutOwnTags(review: Review, { tags }: Corpus): Review {
  const numbers = new Map(review.tagNames.map((name, tag) => [labelKey(name), tag]));
  const inModel = tags.names.map((name) => numbers.get(labelKey(name)));
  const confidences = review.confidences.map((confidence, at) =>
    rowOf(tags, review.rows[Math.floor(at / review.count)]).some((own) => inModel[own] === review.tags[at])
      ? 0
      : confidence,
  );
  return { ...review, confidences };
}

export default function tagsService(workspace: Workspace): Tags {
  const { jobs } = workspace;
  const others: Reviewed[] = [];
  let current: { model: TagModel; rows?: Uint32Array } | undefined;
  const fileAt = (file: number): Corpus => (file === 0 ? workspace.corpus : others[file - 1].corpus);
  const ownDecisions = (): Decision[] => workspace.data.tagDecisions ?? [];

  async function termsFor(
    { vocabulary: { settings } }: TagModel,
    corpus: Corpus,
    call: Call,
  ): Promise<Terms> {
    const known = corpus === workspace.corpus ? workspace.knownTerms : undefined;
    if (known && JSON.stringify(known.settings) === JSON.stringify(settings)) return known;
    const { size, titles, texts } = corpus;
    return jobs.run(extractTerms, { corpus: { size, titles, texts }, settings }, call);
  }

  /** The workspace's untagged rows, or all the rows of another file. */
  async function review(model: TagModel, corpus: Corpus, call: Call): Promise<Review> {
    const isOwn = corpus === workspace.corpus;
    const {
      times,
      zoneMinutes,
      tags: { offsets },
    } = corpus;
    const rows = everyIndex(corpus.size).filter((row) => !isOwn || offsets[row] === offsets[row + 1]);
    const input = {
      model,
      dates: { times, zoneMinutes },
      terms: await termsFor(model, corpus, call),
      rows,
      count: SUGGESTED,
    };
    const found = {
      ...(await jobs.run(suggestTags, input, call)),
      rows,
      ids: selectStrings(corpus.ids, rows),
      tagNames: model.tagNames,
    };
    return isOwn || corpus.tags.names.length === 0 ? found : withoutOwnTags(found, corpus);
  }

  /** The model in use changes only once all has gone well. */
  async function adopt(next: NonNullable<typeof current>, call: Call): Promise<Advice> {
    const { settings, library, tagNames } = next.model;
    const reviews: Review[] = [];
    for (let file = 0; file <= others.length; file++)
      reviews.push(await review(next.model, fileAt(file), call));
    call.signal.throwIfAborted();
    current = next;
    return {
      reviews,
      model: { method: settings.method, examples: library.times.length, tags: tagNames.length },
    };
  }

  async function explain(asked: Omit<Explained, 'suggestions'>, zoneMinutes: number): Promise<Explained> {
    const { model, rows } = current!;
    const { corpus } = workspace;
    const similarTo = (example: number): SimilarDocument => {
      const document = rows?.[example] ?? corpus.size;
      return {
        id: stringAt(model.exampleIds, example),
        time: model.library.times[example] + corpus.zoneMinutes * MINUTE,
        own:
          document < corpus.size
            ? { document, headline: headlineOf(documentAt(corpus, document)) }
            : undefined,
      };
    };
    const reasoned = await suggestWithReasons(model, { ...asked, zoneMinutes }, workspace.context());
    return {
      ...asked,
      text:
        asked.text.length > MARKED_LENGTH
          ? `${asked.text.slice(0, MARKED_LENGTH).toWellFormed()}…`
          : asked.text,
      suggestions: reasoned.map(({ examples, ...rest }) => ({ ...rest, similar: examples.map(similarTo) })),
    };
  }

  return {
    decisions: ownDecisions,
    decide({ file, changes }) {
      const decisions = [...withChanges(others[file - 1]?.decisions ?? ownDecisions(), changes).values()];
      if (file === 0) workspace.update({ tagDecisions: decisions });
      else others[file - 1].decisions = decisions;
    },
    async learn(settings, call) {
      const terms = await workspace.terms(call);
      const input = { own: { corpus: workspace.corpus, decisions: ownDecisions() }, others, terms, settings };
      return adopt(await jobs.run(learnWithDecisions, { ...input, cuts: workspace.cuts }, call), call);
    },
    open: async (file, call) => adopt({ model: await jobs.run(openModel, file, call) }, call),
    save: () => writeModel(current!.model),

    async addFile(corpus, call) {
      const found = await review(current!.model, corpus, call);
      call.signal.throwIfAborted();
      others.push({ corpus, decisions: [] });
      return found;
    },
    headlines: ({ file, rows }) => Array.from(rows, (row) => headlineOf(documentAt(fileAt(file), row))),
    explainRow: ({ file, row }) => explain(documentAt(fileAt(file), row), fileAt(file).zoneMinutes),
    explainText: (asked) => explain({ ...asked, tags: [] }, workspace.corpus.zoneMinutes),
    table: (file, call) =>
      jobs.run(
        taggedTable,
        others[file - 1] ?? { corpus: workspace.data.corpus, decisions: ownDecisions() },
        call,
      ),
  };
}

export type TagsService = typeof tagsService;
