import type { SparseRows } from '../numbers/sparse-rows';
import type { Context } from '../runtime/task';
import type { TopicSettings } from './settings';
import type { Stream } from './stream';

export interface Significance {
  /** Distinct texts of the topic within its period. */
  observed: number;
  /** How many such texts that period would have if dates meant nothing. */
  expected: number;
  /** The false discovery rate at which the topic is first reported, against shuffled dates. */
  q: number;
}

/** A topic as a detector finds it, before it has words, a period or a name. */
export interface Finding {
  /** Rows of the stream, in any order. */
  rows: Uint32Array;
  /** The rank, from 0, of an earlier finding that this one is a part of. */
  parent?: number;
  significance?: Significance;
}

export interface Detector {
  /** Findings, best first, each as soon as it is known. The caller stops when it has enough. */
  find(stream: Stream, settings: TopicSettings, context: Context): AsyncIterable<Finding>;
  /** The symmetric links among `rows`, by position in `rows`, in the network that suits this method. */
  links(stream: Stream, rows: Uint32Array, settings: TopicSettings, context: Context): Promise<SparseRows>;
  /** The link threshold in force, for a method that has one. */
  tau?(stream: Stream, settings: TopicSettings): Promise<number>;
}
