import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { mean } from 'd3';
import { labelColumn } from '../../src/engine/corpus/label-column';
import { scoreTopics } from '../../src/engine/evaluation/topic-scores';
import { METHODS } from '../../src/engine/hot-topics/detector-list';
import { seededRandom, shuffle } from '../../src/engine/numbers/random';
import { hibana } from '../../src/testing/command-line';
import { HOT_TOPIC_SETS } from '../../src/testing/hot-topic-sets';
import { detectorScores, SPEED_COLUMNS, speedCells } from '../detectors';
import type { Bench } from '../harness/bench';
import { startTable } from '../harness/table';

const TOP = 20;
const SEEDS = [1, 2, 3];

interface Line {
  id: string;
  date: string;
  topics?: string[];
}

function linesOf(path: string): Line[] {
  return String(gunzipSync(readFileSync(path)))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The ids in each topic of the list that users see. */
function listed(bench: Bench, lines: Line[], seed: number = 1): string[][] {
  const path = bench.scratch('lines.jsonl');
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'));
  const { topics } = JSON.parse(hibana(['topics', path, '--json', '--seed', String(seed)]).stdout);
  return topics.map(({ documents }: { documents: string[] }) => documents);
}

function quality(bench: Bench): void {
  const print = startTable('Hot topics: F(L) and area of every detector', [
    'Corpus',
    ...METHODS.flatMap((method) => [`${method} F(L)`, `${method} area`]),
  ]);
  const rows = bench.present(...HOT_TOPIC_SETS).map(([name, path]) => {
    const row = detectorScores(path, METHODS).flatMap(({ curve, area }) => [curve[0].f, area]);
    print([name, ...row]);
    return row;
  });
  if (rows.length > 0) print(['Mean', ...rows[0].map((_, column) => mean(rows, (row) => row[column]))]);
}

/** How many of the first topics have a match in `again`, among the documents that both runs saw. */
function comeBack(topics: string[][], again: string[][], lines: Line[]): number {
  const seen = new Set(lines.map(({ id }) => id));
  return topics.slice(0, TOP).filter((topic) => {
    const ids = new Set(topic.filter((id) => seen.has(id)));
    return again.some((other) => 3 * other.filter((id) => ids.has(id)).length > ids.size + other.length);
  }).length;
}

function significantList(bench: Bench): void {
  const print = startTable(`Multiscale without a count; ${SEEDS.length} shuffles and thinnings`, [
    'Corpus',
    'Topics',
    'F(L)',
    'True topics with F > 0.7',
    'Topics with dates shuffled',
    `Of the top ${TOP}, back with another seed`,
    'Back without a tenth of the documents',
  ]);
  for (const [name, path] of bench.present(...HOT_TOPIC_SETS)) {
    const lines = linesOf(path);
    const topics = listed(bench, lines);
    const places = new Map(lines.map(({ id }, place) => [id, place]));
    const { fAtL, matches } = scoreTopics(
      labelColumn(lines.map((line) => line.topics ?? [])),
      topics.map((topic) => topic.map((id) => places.get(id)!)),
    );
    const byChance = SEEDS.map((seed) => {
      const dates = shuffle(
        lines.map(({ date }) => date),
        seededRandom(100 + seed),
      );
      return listed(
        bench,
        lines.map((line, at) => ({ ...line, date: dates[at] })),
      ).length;
    });
    const back = SEEDS.map((seed) => {
      const random = seededRandom(seed);
      const kept = lines.filter(() => random() >= 0.1);
      return comeBack(topics, listed(bench, kept), kept);
    });
    print([
      name,
      topics.length,
      fAtL,
      `${matches.filter((match) => match && match.f > 70).length} of ${matches.length}`,
      byChance.join(', '),
      comeBack(topics, listed(bench, lines, 2), lines),
      back.join(', '),
    ]);
  }
}

async function speed(bench: Bench): Promise<void> {
  const print = startTable("Multiscale: the whole process, against the peer's Leiden at one resolution", [
    'Corpus',
    ...SPEED_COLUMNS,
  ]);
  for (const [name, path] of bench.present('nyt-2017', 'wiki-all'))
    print([name, ...(await speedCells(bench, path, [], 'leiden=48'))]);
}

export default async function multiscale(bench: Bench): Promise<void> {
  quality(bench);
  significantList(bench);
  await speed(bench);
}
