import { documentAt, type Corpus } from '../../engine/corpus/corpus';
import { stringAt } from '../../engine/corpus/string-column';
import { excerptOf, type Mark, type MarkedText } from '../../engine/summaries/marked-text';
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

interface Documents {
  excerpts(request: { documents: Uint32Array; terms?: number[] }): Promise<DocumentView[]>;
  whole(request: { document: number; terms?: number[] }): Promise<WholeDocument>;
}

type Marker = (text: string) => Mark[];

// Marking is bounded, so that one huge text can't hold up the session.
const MARKED_IN_EXCERPT = 3000;
const MARKED_IN_WHOLE = 50_000;

function viewOf(corpus: Corpus, document: number, mark: Marker, reach: number): DocumentView {
  const { id, time, title, text, tags } = documentAt(corpus, document);
  const marked = (whole: string): MarkedText => ({ text: whole, marks: mark(whole.slice(0, reach)) });
  return { document, id, time, tags, title: marked(title), text: marked(text) };
}

export default function documentsService(workspace: Workspace): Documents {
  const splitters = new WeakMap<Terms, ReturnType<typeof wordSpans>>();

  async function markerOf(wanted: number[] = []): Promise<Marker> {
    const terms = workspace.knownTerms;
    if (!terms || wanted.length === 0) return () => [];
    if (!splitters.has(terms)) splitters.set(terms, wordSpans(terms, workspace.context()));
    const spansOf = await splitters.get(terms)!;
    return (text) =>
      spansOf(text)
        .filter(({ term }) => wanted.includes(term))
        .toSorted((a, b) => a.start - b.start || b.end - a.end)
        .map(({ start, end }) => [start, end]);
  }

  return {
    async excerpts({ documents, terms }) {
      const mark = await markerOf(terms);
      return Array.from(documents, (document) => {
        const view = viewOf(workspace.corpus, document, mark, MARKED_IN_EXCERPT);
        return { ...view, title: excerptOf(view.title), text: excerptOf(view.text) };
      });
    },
    async whole({ document, terms }) {
      const { corpus } = workspace;
      const view = viewOf(corpus, document, await markerOf(terms), MARKED_IN_WHOLE);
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
