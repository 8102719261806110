import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runInline } from '../../testing/context';
import { documentAt } from '../corpus/corpus';
import { reportData } from '../report/report-data';
import { readStoredFile, writeStoredFile } from '../storage/stored-file';
import { CUTS_EDITION } from '../text/cut-memory';
import { basisOf, projectFormat, textSettingsOf } from './project-data';
import projectTopics from './project-topics.task';

// Saved by the dashboard. Never write it again: a later format gets a fixture of its own beside it.
const open = () =>
  readStoredFile(
    projectFormat,
    new Blob([readFileSync(new URL('fixtures/format-1.hibana', import.meta.url))]),
  );

test('a project of format 1 opens whole', async () => {
  const project = await open();
  expect([project.name, project.corpus.size, project.subset.members.length]).toEqual([
    expect.stringContaining('harbour'),
    975,
    960,
  ]);
  expect(documentAt(project.corpus, 1)).toMatchObject({
    id: '2',
    time: Date.parse('2024-01-01'),
    text: 'wifi locker stairs taxi bell coffee seat bench',
    tags: ['comfort'],
  });
  expect(textSettingsOf(project)).toMatchObject({
    ignored: ['kiosk'],
    synonyms: [['gale', 'thunder']],
    phrases: ['storm waves'],
  });
  expect(project.history.undone).toMatchObject([{ name: 'Undone' }]);
  expect(project.tagDecisions).toEqual([{ id: '19', accepted: ['fares'], rejected: ['storm'] }]);
  expect(project.comparison.methods.map(({ topics }) => topics.length)).toEqual([60, 60, 60, 60]);
  expect(project.themes.overview.themes).toHaveLength(8);
  // Its results are shown as they were, not worked out again.
  for (const { basis } of [project.search, project.themes, project.comparison])
    expect(basis).toBe(basisOf(project));

  const { topics } = await runInline(projectTopics, project);
  expect(topics.slice(0, 4).map(({ documents }) => documents.length)).toEqual([27, 18, 40, 109]);
  expect(topics.slice(0, 4)).toMatchObject([
    { label: 'Stings' },
    {},
    { hidden: true },
    { label: 'Winter trouble 🌀', pinned: true, note: '台風の週' },
  ]);
});

test("a report holds neither a hidden topic's documents nor the ignored words", async () => {
  const project = await open();
  const report = reportData(project, await runInline(projectTopics, project), { topics: 100, examples: 20 });
  const quoted = report.topics.flatMap(({ examples }) => examples.map(({ text }) => text.text));
  expect(quoted.filter((text) => text.startsWith('jellyfish')).length).toBeGreaterThan(20);
  expect(quoted.filter((text) => text.startsWith('festival'))).toEqual([]);
  expect([report.text.ignored, report.ignoredCount]).toEqual([undefined, 1]);
});

test('cuts of Japanese are kept, unless they are of another edition or broken, and the project opens either way', async () => {
  const project = await open();
  const reopened = async (analysis) => {
    const file = await writeStoredFile(projectFormat, { ...project, analysis });
    return (await readStoredFile(projectFormat, file)).analysis;
  };
  const cuts = Uint32Array.of(11, 22, 1, 2, 33, 44, 0);
  expect(Array.from((await reopened({ edition: CUTS_EDITION, cuts })).cuts)).toEqual(Array.from(cuts));
  expect(await reopened({ edition: CUTS_EDITION + 1, cuts })).toBeUndefined();
  for (const length of [3, 5])
    expect(await reopened({ edition: CUTS_EDITION, cuts: cuts.slice(0, length) })).toBeUndefined();
});
