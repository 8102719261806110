import type { SparseRows } from '../numbers/sparse-rows';
import type { TimeRange } from '../summaries/series';
import { COHERENCE_WORDS, coherences } from './coherence';
import { logLikelihoodPerToken } from './likelihood';
import type { ThemeModel } from './model';
import type { NamedUse, Theme, ThemeOverview } from './overview';
import type { Prepared, ThemesInput } from './prepare';
import { DISTINCTIVENESS, topTerms, USUAL_DISTINCTIVENESS, type TermUse } from './relevance';

const WORDS = 12;
const TAGS = 8;
const LABEL_WORDS = 3;
const PERIOD_SHARES = [0.1, 0.5, 0.9];

export function modelCoherences(model: ThemeModel, { data }: Pick<Prepared, 'data'>): number[] {
  const lists = topTerms(model.words, 0, COHERENCE_WORDS).map((uses) => uses.map(({ term }) => term));
  return coherences(data.words, lists);
}

function withNames(uses: TermUse[], nameOf: (term: number) => string): NamedUse[] {
  return uses.map(({ term, count, total }) => ({ name: nameOf(term), count, total }));
}

/** Describes a corpus's models, as often as the sweeps give a new one. */
export class Describer {
  private readonly input: ThemesInput;
  private readonly prepared: Prepared;
  private readonly bins: TimeRange[];
  private readonly byTime: Uint32Array;

  constructor(input: ThemesInput, prepared: Prepared, bins: TimeRange[]) {
    const { times } = input.corpus;
    this.input = input;
    this.prepared = prepared;
    this.bins = bins;
    this.byTime = Uint32Array.from(times.keys()).sort((a, b) => times[a] - times[b]);
  }

  /** `documents` counts words alone. */
  describe(model: ThemeModel, documents: SparseRows, sweeps: number): ThemeOverview {
    const { termOf, data, settings } = this.prepared;
    const { psi1, psi2, ...scale } = model.time!;
    const tokens = data.words.rows.indices.length;
    const words = DISTINCTIVENESS.map((distinctiveness) => topTerms(model.words, distinctiveness, WORDS));
    const tags = topTerms(model.tags, USUAL_DISTINCTIVENESS, TAGS);
    const coherence = modelCoherences(model, this.prepared);
    const themes = this.overTime(model, documents).map(
      ({ counts, marks: [start, middle, end] }, id): Theme => {
        const named = words.map((lists) =>
          withNames(lists[id], (word) => this.input.terms.spellings[termOf[word]]),
        );
        const leading = named[DISTINCTIVENESS.indexOf(USUAL_DISTINCTIVENESS)].slice(0, LABEL_WORDS);
        return {
          id,
          label: leading.map(({ name }) => name).join(', '),
          share: model.words.totals[id] / tokens,
          words: named,
          tags: withNames(tags[id], (tag) => this.input.corpus.tags.names[tag]),
          psi: [psi1[id], psi2[id]],
          period: start === undefined ? undefined : { start, middle, end },
          coherence: coherence[id],
          counts,
        };
      },
    );
    const place = ({ period, psi }: Theme): number => (period ? psi[0] / (psi[0] + psi[1]) : 1);
    return {
      themes: themes.toSorted((a, b) => place(a) - place(b) || b.share - a.share),
      bins: this.bins,
      scale,
      tokens,
      sweeps,
      threads: settings.threads,
      logLikelihoodPerToken: logLikelihoodPerToken(model, documents),
    };
  }

  private overTime(model: ThemeModel, documents: SparseRows): { counts: number[]; marks: number[] }[] {
    const { bins, byTime } = this;
    const { times } = this.input.corpus;
    const { totals } = model.words;
    const themes = Array.from(totals, () => ({ counts: bins.map(() => 0), marks: [] as number[] }));
    const written = new Float64Array(model.themes);
    const nextMark = totals.map((total) => total * PERIOD_SHARES[0]);
    let bin = 0;
    for (const document of byTime) {
      while (bin < bins.length && times[document] >= bins[bin][1]) bin++;
      for (let at = documents.offsets[document]; at < documents.offsets[document + 1]; at++) {
        const theme = documents.indices[at];
        if (bin < bins.length) themes[theme].counts[bin] += documents.values[at];
        written[theme] += documents.values[at];
        while (written[theme] >= nextMark[theme]) {
          const passed = themes[theme].marks.push(times[document]);
          nextMark[theme] = totals[theme] * (PERIOD_SHARES[passed] ?? Infinity);
        }
      }
    }
    return themes;
  }
}
