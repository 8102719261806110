import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { HOT_TOPIC_SETS } from '../../testing/hot-topic-sets';
import type { Corpus } from '../corpus/corpus';
import { importCorpus } from '../corpus/import-corpus';
import { scoreTopics, topicsToScore, trueTopicCount } from '../evaluation/topic-scores';
import extractTerms from '../text/extract-terms.task';
import { defaultTextSettings } from '../text/settings';
import { METHODS } from './detector-list';
import { rankedDocuments } from './search';
import { defaultTopicSettings } from './settings';
import type { TopicsInput } from './usable-stream';

const PATHS = HOT_TOPIC_SETS.map((name) => `../shared/corpora/${name}.jsonl.gz`);

/** Means over the five sets. Raise them when a method gets better. */
const REACHED: Record<string, { fAtL: number; area: number }> = {
  multiscale: { fAtL: 44.1, area: 62.2 },
  sr: { fAtL: 28.1, area: 50 },
  kleinberg: { fAtL: 29.5, area: 45.2 },
  fisher: { fAtL: 29.8, area: 46.4 },
};

describe.skipIf(!PATHS.every((path) => existsSync(path)))('on the labelled corpora', () => {
  const sets: { corpus: Corpus; terms: TopicsInput['terms'] }[] = [];
  beforeAll(async () => {
    for (const name of PATHS) {
      const { corpus } = await importCorpus(
        [{ name, blob: new Blob([readFileSync(name)]) }],
        {},
        inlineContext(),
      );
      sets.push({ corpus, terms: await runInline(extractTerms, { corpus, settings: defaultTextSettings }) });
    }
  }, 60_000);

  test.each(METHODS)('%s has not lost more than a point', async (method) => {
    const mean = { fAtL: 0, area: 0 };
    for (const set of sets) {
      const truth = set.corpus.topics;
      const settings = { ...defaultTopicSettings, method, count: topicsToScore(trueTopicCount(truth)) };
      const { fAtL, area } = scoreTopics(truth, await rankedDocuments({ ...set, settings }, inlineContext()));
      mean.fAtL += fAtL / sets.length;
      mean.area += area / sets.length;
    }
    expect.soft(mean.fAtL).toBeGreaterThanOrEqual(REACHED[method].fAtL - 1);
    expect.soft(mean.area).toBeGreaterThanOrEqual(REACHED[method].area - 1);
  });
});
