import * as v from 'valibot';
import type { FoundThemes } from '../themes/find-themes.task';
import { DISTINCTIVENESS } from '../themes/relevance';
import { THEME_METHODS, type ThemeSettings } from '../themes/settings';

/** A theme model as the screen and the report read it. */
export interface SavedThemes extends FoundThemes {
  /** What it was learnt on: see `basisOf`. */
  basis: string;
  settings: ThemeSettings;
  /** The log likelihood per token at each sweep that was shown. */
  curve: { sweeps: number; likelihood: number }[];
}

const number = v.pipe(v.number(), v.finite());
const pair = v.tuple([number, number]);
const uses = v.array(v.object({ name: v.string(), count: number, total: number }));

const theme = v.object({
  id: number,
  label: v.string(),
  share: number,
  words: v.pipe(v.array(uses), v.length(DISTINCTIVENESS.length)),
  tags: uses,
  psi: pair,
  period: v.optional(v.object({ start: number, middle: number, end: number })),
  coherence: number,
  counts: v.array(number),
});

export const savedThemesSchema: v.GenericSchema<unknown, SavedThemes> = v.pipe(
  v.object({
    basis: v.string(),
    settings: v.object({
      method: v.picklist(THEME_METHODS),
      count: v.optional(number),
      sweeps: number,
      alpha: v.optional(number),
      beta: number,
      gamma: number,
      seed: number,
      threads: v.optional(number),
    }),
    curve: v.array(v.object({ sweeps: number, likelihood: number })),
    overview: v.object({
      themes: v.pipe(v.array(theme), v.nonEmpty()),
      bins: v.array(pair),
      scale: v.object({ first: number, last: number, margin: number }),
      tokens: number,
      sweeps: number,
      threads: number,
      logLikelihoodPerToken: number,
    }),
    documents: v.object({
      offsets: v.instance(Uint32Array),
      indices: v.instance(Uint32Array),
      values: v.instance(Float32Array),
    }),
  }),
  v.check(
    ({ overview: { themes, bins }, documents: { offsets, indices } }) =>
      themes.every(({ counts }) => counts.length === bins.length) &&
      offsets.every((offset) => offset <= indices.length) &&
      indices.every((id) => id < themes.length),
  ),
);
