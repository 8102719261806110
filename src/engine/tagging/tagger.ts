import type { Context } from '../runtime/task';
import type { Documents } from './documents';
import type { Examples } from './examples';
import type { Library } from './library/library';
import type { TagSettings } from './settings';

/** `count` places for each document, best first. */
export interface Suggestions {
  count: number;
  tags: Uint32Array;
  /** The chance that each is right. */
  confidences: Float32Array;
}

/** What a tagger has learnt: plain data, which a model file holds as it is. */
export interface Learnt<State> {
  library: Library;
  state: State;
}

/** A trained tagger, ready for any number of questions. */
export interface Advisor {
  suggest(documents: Documents, count: number): Suggestions;
  /** How strongly each term of a lone document speaks for a tag. */
  evidence(document: Documents, tag: number): Map<number, number>;
}

export interface Tagger<State> {
  train(examples: Examples, settings: TagSettings, context: Context): Promise<Learnt<State>>;
  open(learnt: Learnt<State>): Advisor;
}

export function emptySuggestions(size: number, count: number): Suggestions {
  return { count, tags: new Uint32Array(size * count), confidences: new Float32Array(size * count) };
}
