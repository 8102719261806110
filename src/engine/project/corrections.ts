import * as v from 'valibot';
import type { TextSettings } from '../text/settings';

const topic = v.string();
const words = v.pipe(v.array(v.string()), v.minLength(1));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));

export const correctionSchema = v.variant('kind', [
  /** An empty name gives the topic its label back. */
  v.object({ kind: v.literal('rename'), topic, name: v.string() }),
  v.object({ kind: v.literal('note'), topic, note: v.string() }),
  v.object({ kind: v.literal('pin'), topic, on: v.boolean() }),
  v.object({ kind: v.literal('hide'), topic, on: v.boolean() }),
  v.object({ kind: v.literal('merge'), topic, into: topic }),
  /** A rule rather than a list, so that it also sorts documents that are added later. */
  v.object({
    kind: v.literal('split'),
    topic,
    part: topic,
    by: v.union([v.object({ from: v.number() }), v.object({ word: v.string() })]),
  }),
  v.object({ kind: v.literal('move'), topic, document: index, inside: v.boolean() }),
  v.object({ kind: v.picklist(['ignore', 'synonyms', 'phrase']), words }),
  /** Takes back one earlier correction, by its place in the log, and leaves the later ones. */
  v.object({ kind: v.literal('withdraw'), place: index }),
]);

export type Correction = v.InferOutput<typeof correctionSchema>;

/** Corrections never change a result: they are a log that is replayed on it. */
export interface History {
  done: Correction[];
  /** The next to redo is last. */
  undone: Correction[];
}

export type Step = Correction | 'undo' | 'redo';

export function afterStep({ done, undone }: History, step: Step): History {
  if (step === 'undo') return { done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] };
  if (step === 'redo') return { done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
  return { done: [...done, step], undone: [] };
}

export type Edit = Exclude<Correction, { kind: 'withdraw' }>;

/** The corrections that have not been withdrawn, each with its place in the log. */
export function inForce({ done }: History): { place: number; edit: Edit }[] {
  const withdrawn = new Set(done.flatMap((step) => (step.kind === 'withdraw' ? [step.place] : [])));
  return done.flatMap((edit, place) =>
    edit.kind === 'withdraw' || withdrawn.has(place) ? [] : [{ place, edit }],
  );
}

/** The topics that a correction needs. */
export function topicsOf(correction: Correction): string[] {
  if (correction.kind === 'merge') return [correction.topic, correction.into];
  return 'topic' in correction ? [correction.topic] : [];
}

export function wordSettings(history: History): Pick<TextSettings, 'ignored' | 'synonyms' | 'phrases'> {
  const lists = (kind: Edit['kind']): string[][] =>
    inForce(history).flatMap(({ edit }) => (edit.kind === kind && 'words' in edit ? [edit.words] : []));
  return { ignored: lists('ignore').flat(), synonyms: lists('synonyms'), phrases: lists('phrase').flat() };
}
