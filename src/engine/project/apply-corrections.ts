import type { Corpus } from '../corpus/corpus';
import { stringAt } from '../corpus/string-column';
import { compileQuery } from '../explore/query';
import type { TrackedTopic } from './continuity';
import { inForce, topicsOf, type Edit, type History } from './corrections';

export interface CorrectedTopic extends TrackedTopic {
  /** The user's name for it, which stands in for its label. */
  name?: string;
  note?: string;
  pinned?: boolean;
  hidden?: boolean;
  /** Its documents are no longer the detector's, so its period, words and order are out of date. */
  isReshaped?: boolean;
}

export interface Corrected {
  topics: CorrectedTopic[];
  /** The places in the log of corrections whose topic is gone. They apply again if it comes back. */
  orphans: number[];
}

type TopicEdit = Extract<Edit, { topic: string }>;

const SPLIT_COLOUR_SHIFT = 3;

function reshaped(topic: CorrectedTopic, documents: Uint32Array): CorrectedTopic {
  return { ...topic, documents, isReshaped: true, significance: undefined };
}

function joined(documents: Uint32Array, more: Uint32Array): Uint32Array {
  const all = new Set(documents);
  for (const document of more) all.add(document);
  return Uint32Array.from(all);
}

function merged(topics: CorrectedTopic[], source: CorrectedTopic, target: CorrectedTopic): CorrectedTopic[] {
  const isWithinSource = (topic?: CorrectedTopic): boolean =>
    topic !== undefined &&
    (topic.parent === source.id || isWithinSource(topics.find(({ id }) => id === topic.parent)));
  // It takes the higher rank, unless that would make the target a part of something unrelated.
  const movesUp =
    topics.indexOf(source) < topics.indexOf(target) &&
    (source.parent === undefined || source.parent === target.parent || isWithinSource(target));
  const [upper, lower] = movesUp ? [source, target] : [target, source];
  const place = topics.indexOf(upper);
  // Nothing that the user wrote on either is lost.
  const whole: CorrectedTopic = {
    ...reshaped(target, joined(target.documents, source.documents)),
    name: target.name ?? source.name,
    note: [target.note, source.note].filter(Boolean).join('\n\n') || undefined,
    pinned: target.pinned || source.pinned,
    parent: upper.parent,
  };
  return topics.flatMap((topic, rank) => {
    if (topic === lower) return [];
    if (topic === upper) return [whole];
    return [
      topic.parent === source.id ? { ...topic, parent: rank > place ? target.id : source.parent } : topic,
    ];
  });
}

/** The log is replayed at every correction, and reading texts is the one slow step. */
const verdicts = new WeakMap<object, Map<number, boolean>>();

function holdsWord(by: { word: string }, corpus: Corpus): (document: number) => boolean {
  const known = verdicts.get(by) ?? new Map<number, boolean>();
  verdicts.set(by, known);
  const matches = matcherOf(by.word, corpus);
  return (document) => known.get(document) ?? known.set(document, matches(document)).get(document)!;
}

export function matcherOf(typed: string, corpus: Corpus): (document: number) => boolean {
  const query = compileQuery(typed);
  return (document) =>
    query.matches(`${stringAt(corpus.titles, document)} ${stringAt(corpus.texts, document)}`);
}

function halves(
  topic: CorrectedTopic,
  { part, by }: Extract<Edit, { kind: 'split' }>,
  corpus: Corpus,
): CorrectedTopic[] {
  const leaves =
    'word' in by ? holdsWord(by, corpus) : (document: number) => corpus.times[document] >= by.from;
  const leaving = new Set(topic.documents.filter(leaves));
  if (leaving.size === 0 || leaving.size === topic.documents.length) return [topic];
  const offshoot = {
    ...topic,
    id: part,
    colour: topic.colour + SPLIT_COLOUR_SHIFT,
    name: undefined,
    note: undefined,
    pinned: false,
  };
  return [
    reshaped(
      topic,
      topic.documents.filter((document) => !leaving.has(document)),
    ),
    reshaped(offshoot, Uint32Array.from(leaving)),
  ];
}

function edited(
  topic: CorrectedTopic,
  edit: Exclude<TopicEdit, { kind: 'merge' }>,
  corpus: Corpus,
): CorrectedTopic[] {
  switch (edit.kind) {
    case 'rename':
      return [{ ...topic, name: edit.name.trim() || undefined }];
    case 'note':
      return [{ ...topic, note: edit.note.trim() || undefined }];
    case 'pin':
      return [{ ...topic, pinned: edit.on }];
    case 'hide':
      return [{ ...topic, hidden: edit.on }];
    case 'split':
      return halves(topic, edit, corpus);
    case 'move': {
      if (topic.documents.includes(edit.document) === edit.inside) return [topic];
      const others = topic.documents.filter((document) => document !== edit.document);
      return [reshaped(topic, edit.inside ? joined(others, Uint32Array.of(edit.document)) : others)];
    }
  }
}

/** Replays the log on a search's topics, which stay as they are. `corpus` is the whole one. */
export function applyCorrections(found: TrackedTopic[], history: History, corpus: Corpus): Corrected {
  let topics: CorrectedTopic[] = found;
  const orphans: number[] = [];
  for (const { place, edit } of inForce(history)) {
    if (!('topic' in edit)) continue;
    const [topic, other] = topicsOf(edit).map((id) => topics.find((candidate) => candidate.id === id));
    if (!topic || (edit.kind === 'merge' && !other)) orphans.push(place);
    else if (edit.kind !== 'merge')
      topics = topics.toSpliced(topics.indexOf(topic), 1, ...edited(topic, edit, corpus));
    else if (topic !== other) topics = merged(topics, topic, other!);
  }
  return { topics, orphans };
}
