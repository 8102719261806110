import { documentAt, type Corpus } from '../../engine/corpus/corpus';
import { stringAt } from '../../engine/corpus/string-column';
import { compileQuery } from '../../engine/explore/query';
import { once } from '../../engine/memo';
import { excerptOf, MARKED_LENGTH, type Mark, type MarkedText } from '../../engine/summaries/marked-text';
import { wordSpans } from '../../engine/text/spans';
import type { Terms } from '../../engine/text/terms';
import type { Workspace } from '../workspace';

export interface DocumentView {
  document: number;
  id: string;
  time: number;
  title: MarkedText;
  text: MarkedText;
  tags: string[];
}

export interface WholeDocument extends DocumentView {
  /** The row's other cells. */
  fields: [name: string, value: string][];
}

interface Marking {
  terms?: number[];
  query?: string;
}

/** Documents with their first rows, so that a list of them appears filled after one trip to the worker. */
export interface Listing extends Marking {
  documents: Uint32Array;
  firstViews: DocumentView[];
}

interface Documents {
  /** For other services. */
  listing(documents: Uint32Array, marking: Marking): Promise<Listing>;
  excerpts(request: Marking & { documents: Uint32Array }): Promise<DocumentView[]>;
  whole(request: Marking & { document: number }): Promise<WholeDocument>;
}

type Marker = (text: string) => Mark[];

// Marking is bounded, so that one huge text can't hold up the session.
const MARKED_IN_WHOLE = 50_000;
const FIRST_VIEWS = 16;

function viewOf(corpus: Corpus, document: number, mark: Marker, reach: number): DocumentView {
  const { id, time, title, text, tags } = documentAt(corpus, document);
  const marked = (whole: string): MarkedText => ({
    text: whole,
    marks: mark(whole.slice(0, reach)),
  });
  return { document, id, time, tags, title: marked(title), text: marked(text) };
}

export default function documentsService(workspace: Workspace): Documents {
  const splitters = new WeakMap<Terms, () => ReturnType<typeof wordSpans>>();

  async function markerOf({ terms: wanted = [], query }: Marking): Promise<Marker> {
    if (query) return compileQuery(query).marks;
    const terms = workspace.knownTerms;
    if (!terms || wanted.length === 0) return () => [];
    if (!splitters.has(terms))
      splitters.set(
        terms,
        once(() => wordSpans(terms, workspace.context())),
      );
    const spansOf = await splitters.get(terms)!();
    return (text) =>
      spansOf(text)
        .filter(({ term }) => wanted.includes(term))
        .map(({ start, end }) => [start, end]);
  }

  async function excerpts(documents: Uint32Array, marking: Marking): Promise<DocumentView[]> {
    const mark = await markerOf(marking);
    return Array.from(documents, (document) => {
      const view = viewOf(workspace.corpus, document, mark, MARKED_LENGTH);
      return { ...view, title: excerptOf(view.title), text: excerptOf(view.text) };
    });
  }

  return {
    listing: async (documents, marking) => ({
      documents,
      firstViews: await excerpts(documents.subarray(0, FIRST_VIEWS), marking),
      ...marking,
    }),
    excerpts: ({ documents, ...marking }) => excerpts(documents, marking),
    async whole({ document, ...marking }) {
      const { corpus } = workspace;
      const view = viewOf(corpus, document, await markerOf(marking), MARKED_IN_WHOLE);
      const shown = new Set(['', '[]', view.title.text, view.text.text]);
      const cells = corpus.columns.map(({ name, values }): [string, string] => [
        name,
        stringAt(values, document),
      ]);
      return { ...view, fields: cells.filter(([, value]) => !shown.has(value)) };
    },
  };
}

export type DocumentsService = typeof documentsService;
