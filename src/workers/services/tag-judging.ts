import { tagHistory, type TagHistory } from '../../engine/evaluation/tags/history';
import judgeTaggers, { type JudgedRun } from '../../engine/evaluation/tags/judge-taggers.task';
import { setExam, type Exam } from '../../engine/evaluation/tags/protocols';
import { scoreTagger, tallyByTag, type Answers, type TaggerScore } from '../../engine/evaluation/tags/scores';
import type { Protocol } from '../../engine/evaluation/tags/settings';
import { columnCounts } from '../../engine/numbers/sparse-rows';
import { settingsFor, TAG_METHODS, type TagSettings } from '../../engine/tagging/settings';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

export interface TagScore {
  name: string;
  uses: number;
  tested: number;
  /** For each tagger that has sat a test, in percent. */
  f: (number | undefined)[];
}

/** How the taggers of `TAG_METHODS` stand so far. */
export interface Standings {
  /** Tests that every tagger has sat, of `tests`. */
  sat: number;
  tests: number;
  heldOut: number;
  scores: TaggerScore[];
  /** The most used first. A tag's number is its place here. */
  tags: TagScore[];
}

interface TagJudging {
  judge(request: { protocol: Protocol; settings: TagSettings }, call: Call<Standings>): Promise<void>;
  history(tag: number): TagHistory;
}

function standingsOf({ truth, tests }: Exam, all: Answers[][], protocol: Protocol): Standings {
  const sat = Math.min(...all.map(({ length }) => length));
  const runs = all.filter(({ length }) => length > 0).map((own) => own.slice(0, Math.max(sat, 1)));
  const uses = columnCounts(truth, truth.names.length);
  const tallies = runs.map((own) => tallyByTag(truth, truth.names.length, own));
  return {
    sat,
    tests: tests.length,
    heldOut: tests[0].length,
    scores: runs.map((own) => scoreTagger(truth, own, protocol)),
    tags: truth.names.map((name, tag) => ({
      name,
      uses: uses[tag],
      tested: tallies[0].uses[tag],
      f: tallies.map(({ uses: tested, right, wrong }) =>
        tested[tag] > 0 ? (200 * right[tag]) / (tested[tag] + right[tag] + wrong[tag]) : undefined,
      ),
    })),
  };
}

export default function tagJudgingService(workspace: Workspace): TagJudging {
  let latest: { exam: Exam; runs: Answers[][] } | undefined;
  return {
    async judge({ protocol, settings }, call) {
      const { size, ids, times, zoneMinutes, tags } = workspace.corpus;
      const exam = setExam({ tags, times }, protocol, settings.seed);
      const runs = TAG_METHODS.map((): Answers[] => []);
      latest = { exam, runs };
      const emit = ({ tagger, answers }: JudgedRun): void => {
        const count = runs[tagger].push(answers);
        if (count === 1 || tagger === runs.length - 1) call.emit(standingsOf(exam, runs, protocol));
      };
      const input = {
        corpus: { size, ids, times, zoneMinutes, tags },
        terms: await workspace.plainTerms(call),
        exam,
        taggers: TAG_METHODS.map((method) => settingsFor(method, settings)),
      };
      await workspace.jobs.run(judgeTaggers, input, { ...call, emit });
    },
    history: (tag) =>
      tagHistory(
        latest!.exam,
        workspace.corpus.times,
        latest!.runs.filter(({ length }) => length > 0),
        tag,
      ),
  };
}

export type TagJudgingService = typeof tagJudgingService;
