import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inlineContext, runInline } from '../../testing/context';
import { importCorpus } from '../corpus/import-corpus';
import findTopics from '../hot-topics/find-topics.task';
import extractTerms from '../text/extract-terms.task';
import append from './append.task';
import { anchored, track } from './continuity';
import { newProject, scopeOf } from './project-data';
import projectTopics from './project-topics.task';

const WIKI_2017 = '../shared/corpora/wiki-2017.jsonl.gz';

test.skipIf(!existsSync(WIKI_2017))(
  'ten names given in September stay on their events when the year is complete',
  async () => {
    const lines = String(gunzipSync(readFileSync(WIKI_2017)))
      .trim()
      .split('\n');
    const corpusOf = async (keeps) => {
      const blob = new Blob([lines.filter((line) => keeps(JSON.parse(line).date)).join('\n')]);
      return (await importCorpus([{ name: 'news.jsonl', blob }], {}, inlineContext())).corpus;
    };
    const project = newProject(await corpusOf((date) => date < '2017-10'));
    const terms = await runInline(extractTerms, { corpus: project.corpus, settings: project.text });
    const { topics } = await runInline(findTopics, { ...project, terms });
    const search = {
      scope: scopeOf(project),
      topics: track(topics, scopeOf(project), project),
      settings: project.settings,
      basis: '',
    };
    const ten = search.topics.filter(({ parent }) => !parent).slice(0, 10);

    const { corpus } = await runInline(append, {
      older: project.corpus,
      newer: await corpusOf((date) => date >= '2017-09'),
    });
    expect(corpus.size).toBe(lines.length);
    const after = await runInline(projectTopics, {
      ...project,
      corpus,
      search,
      anchors: anchored(
        [],
        search,
        ten.map(({ id }) => id),
      ),
      history: {
        done: ten.map(({ id }, at) => ({ kind: 'rename', topic: id, name: `Name ${at}` })),
        undone: [],
      },
    });
    for (const [at, before] of ten.entries()) {
      const named = after.topics.filter(({ label }) => label === `Name ${at}`);
      expect(named).toHaveLength(1);
      // The same event: it holds most of the earlier documents, and is told in the same words.
      const kept = before.documents.filter((document) => named[0].documents.includes(document));
      expect(kept.length).toBeGreaterThanOrEqual(before.documents.length / 2);
      expect(before.words.filter((word) => named[0].words.includes(word)).length).toBeGreaterThanOrEqual(4);
    }
  },
);
