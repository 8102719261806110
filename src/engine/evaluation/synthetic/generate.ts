// Higashino, Kumano, Kimura and Saito, "Extending SR-method for Extracting Hot Topics in Document Streams", 6.1-6.2.
import { DAY } from '../../corpus/clock';
import { corpusOf, type Corpus, type NewDocument } from '../../corpus/corpus';
import { seededRandom, shuffle, type Random } from '../../numbers/random';
import { rowOf } from '../../numbers/sparse-rows';
import { refuseEvaluation } from '../problems';
import { scheduleOf } from './schedule';
import type { StreamDesign } from './settings';
import { LEAST_TEXTS, type Source } from './source';

const FIRST_DAY = Date.UTC(1994, 0, 1);
/** The MAP estimate adds this to every word's count. */
const SMOOTHING = 0.01;
const WELL_LEARNED_TEXTS = 20;
const GENERAL_SAMPLE_PER_TOPIC = 50;

export interface PlantedTopic {
  name: string;
  /** Its first and its last day, as in `Corpus.times`. */
  start: number;
  end: number;
}

export interface SyntheticStream {
  corpus: Corpus;
  /** In the order of `corpus.topics.names`. */
  planted: PlantedTopic[];
}

/** Random labels among the well-learned ones, or the largest where those are too few. */
function pickLabels({ labels }: Source, wanted: number, random: Random): number[] {
  if (labels.length < wanted)
    refuseEvaluation({
      kind: 'too-few-labels-to-plant',
      usable: labels.length,
      wanted,
      leastTexts: LEAST_TEXTS,
    });
  const bySize = [...labels.keys()].toSorted((a, b) => labels[b].texts - labels[a].texts);
  const pool = bySize.filter((label, rank) => rank < wanted || labels[label].texts >= WELL_LEARNED_TEXTS);
  return shuffle(pool, random).slice(0, wanted);
}

/** Draws from the smoothed multinomial of a bag of words: one of its uses, or any word at all. */
function wordDrawer(bag: Uint32Array, vocabulary: number, random: Random): () => number {
  const mass = bag.length + SMOOTHING * vocabulary;
  return () => {
    const at = random() * mass;
    return at < bag.length ? bag[Math.floor(at)] : Math.floor(random() * vocabulary);
  };
}

export function generateStream(source: Source, design: StreamDesign): SyntheticStream {
  const { period, documents, length } = design;
  const random = seededRandom(design.seed);
  const labels = pickLabels(source, design.topics, random);
  const { starts, days } = scheduleOf(design);
  const activeOn = Array.from({ length: days }, (_, day) =>
    [...starts.keys()].filter((topic) => starts[topic] <= day && day < starts[topic] + period),
  );
  const needed = days * activeOn.reduce((most, active) => Math.max(most, active.length), 1);
  if (documents < needed) refuseEvaluation({ kind: 'stream-too-thin', documents, days, needed });

  const { words } = source;
  const drawers = labels.map((label) => wordDrawer(rowOf(source.bags, label), words.length, random));
  const mixture = new Uint32Array(labels.length * GENERAL_SAMPLE_PER_TOPIC * length);
  for (let at = 0; at < mixture.length; at++) mixture[at] = drawers[at % labels.length]();
  const drawGeneral = wordDrawer(mixture, words.length, random);

  const names = labels.map((label) => source.labels[label].name);
  const text: string[] = Array.from({ length }, () => '');
  const made = Array.from({ length: documents }, (_, document): NewDocument => {
    const day = Math.floor((document * days) / documents);
    const active = activeOn[day];
    const topic = active.length > 0 ? active[document % active.length] : undefined;
    const draw = topic === undefined ? drawGeneral : drawers[topic];
    for (let at = 0; at < length; at++) text[at] = words[draw()];
    return {
      time: FIRST_DAY + day * DAY,
      text: text.join(' '),
      topics: topic === undefined ? [] : [names[topic]],
    };
  });

  const corpus = corpusOf(made);
  const planted = corpus.topics.names.map((name) => {
    const start = FIRST_DAY + starts[names.indexOf(name)] * DAY;
    return { name, start, end: start + (period - 1) * DAY };
  });
  return { corpus, planted };
}
