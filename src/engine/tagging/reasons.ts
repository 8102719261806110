import { corpusOf, type DocumentRecord } from '../corpus/corpus';
import { ignore, type Context } from '../runtime/task';
import { MARKED_LENGTH, type Mark } from '../summaries/marked-text';
import extractTerms from '../text/extract-terms.task';
import { wordSpans, type WordSpan } from '../text/spans';
import { termNumbers } from '../text/vocabulary';
import { documentsOf } from './documents';
import { hasTag } from './examples';
import { countFeatures } from './feature-counts';
import { SimilarExamples } from './library/similar';
import type { TagModel } from './model';
import { SUGGESTED } from './settings';
import { taggers } from './tagger-list';
import { piecesOf } from './word-pieces';

const MOST_WORDS = 5;
const MOST_SIMILAR = 3;
/** A word that adds less than this share of the strongest word's evidence is no reason. */
const LEAST_SHARE = 0.15;

export interface Reasoned {
  tag: string;
  confidence: number;
  /** The document's words that speak for the tag, strongest first. */
  words: string[];
  titleMarks: Mark[];
  textMarks: Mark[];
  /** The most similar of the model's examples that have the tag. */
  examples: number[];
}

/** One document's suggestions, the same as in a batch, with their reasons. */
export async function suggestWithReasons(
  model: TagModel,
  asked: Pick<DocumentRecord, 'title' | 'text' | 'time'> & { zoneMinutes: number },
  context: Context,
): Promise<Reasoned[]> {
  const { vocabulary, library, tagNames } = model;
  const corpus = corpusOf([asked], { zoneMinutes: asked.zoneMinutes, precision: 'time' });
  const terms = await extractTerms.run({ corpus, settings: vocabulary.settings }, context, ignore);
  const document = documentsOf(corpus, terms, Uint32Array.of(0), vocabulary);
  const advisor = taggers[model.settings.method].open(model);
  const { tags, confidences } = advisor.suggest(document, Math.min(SUGGESTED, tagNames.length));
  const nearest = new SimilarExamples(library).find(
    countFeatures(document, vocabulary.stems.length),
    0,
    document.times[0],
  );
  const neighbours = Array.from(nearest.items).filter((_, at) => nearest.scores[at] > 0);

  const numbers = termNumbers(vocabulary.stems);
  const known = terms.stems.map((stem) =>
    [stem, ...(vocabulary.pieces ? piecesOf(stem) : [])].flatMap((part) => numbers.get(part) ?? []),
  );
  const spansOf = await wordSpans(terms, context);
  const [inTitle, inText] = [asked.title, asked.text].map((text) => spansOf(text.slice(0, MARKED_LENGTH)));
  return Array.from(tags, (tag, place) => {
    const evidence = advisor.evidence(document, tag);
    const ranked = known
      .map((parts, term) => ({
        term,
        weight: parts.reduce((sum, part) => sum + (evidence.get(part) ?? 0), 0),
      }))
      .toSorted((a, b) => b.weight - a.weight);
    const chosen = ranked
      .slice(0, MOST_WORDS)
      .filter(({ weight }) => weight > Math.max(0, LEAST_SHARE * ranked[0].weight))
      .map(({ term }) => term);
    const marks = (spans: WordSpan[]): Mark[] =>
      spans.filter(({ term }) => chosen.includes(term)).map(({ start, end }) => [start, end]);
    return {
      tag: tagNames[tag],
      confidence: confidences[place],
      words: chosen.map((term) => terms.spellings[term]),
      titleMarks: marks(inTitle),
      textMarks: marks(inText),
      examples: neighbours.filter((example) => hasTag(library.tags, example, tag)).slice(0, MOST_SIMILAR),
    };
  });
}
