import { max, pairs } from 'd3';
import { FEATURES, type Feature, type Files } from '../features';
import { SHORT_ENGLISH, writeStream, type StreamKind } from '../generated-stream';
import type { Bench } from '../harness/bench';
import { inChromium } from '../harness/chromium';
import { startTable, written } from '../harness/table';

interface Cost {
  seconds: number;
  megabytes?: number;
  longestBlockMs?: number;
}

const SIZES = [1000, 10_000, 100_000];
const LONG = 60;
const STREAMS: [kind: StreamKind, features: Feature[]][] = [
  [SHORT_ENGLISH, FEATURES],
  [{ language: 'English', words: LONG }, FEATURES],
  [{ ...SHORT_ENGLISH, language: 'Japanese' }, FEATURES],
  // Each further feature would repeat the same minute of analysis.
  [{ language: 'Japanese', words: LONG }, FEATURES.filter(({ readsText }) => readsText)],
];

async function costsInNode(bench: Bench, features: Feature[], files: Files): Promise<(Cost | undefined)[]> {
  const costs = [];
  for (const feature of features)
    costs.push(feature.command && (await bench.command(feature.command(files))));
  return costs;
}

function costsInChromium(features: Feature[], files: Files): Promise<Cost[]> {
  return inChromium(async (page, measure) => {
    const costs = [];
    for (const feature of features) {
      await feature.before?.(page);
      const run = await measure(() => feature.steps(page, files));
      costs.push({ ...run, seconds: feature.downloads ? run.seconds : run.shownSeconds });
    }
    return costs;
  });
}

/** The figures by size, and the most that one grew from a size to the next. */
function growing(figures: (number | undefined)[]): [string, number | undefined] {
  return [figures.map(written).join(' / '), max(pairs(figures, (less = NaN, more = NaN) => more / less))];
}

export default async function scale(bench: Bench): Promise<void> {
  for (const [kind, features] of STREAMS) {
    const hosts: Record<string, (Cost | undefined)[][]> = { Node: [], Chromium: [] };
    for (const size of SIZES) {
      const files = {
        ...writeStream(bench.scratch('stream'), size, kind),
        outPath: bench.scratch('out.html'),
      };
      hosts.Node.push(await costsInNode(bench, features, files));
      if (bench.options.browser) hosts.Chromium.push(await costsInChromium(features, files));
    }
    const print = startTable(
      `${SIZES.map(written).join(' / ')} made-up ${kind.language} texts of ${kind.words} words`,
      ['Feature', 'In', 'Seconds', 'Growth', 'Peak MB', 'Growth', 'Longest block, ms'],
    );
    features.forEach(({ name }, at) => {
      for (const [host, bySize] of Object.entries(hosts)) {
        const costs = bySize.flatMap((own) => own[at] ?? []);
        if (costs.length === 0) continue;
        print([
          name,
          host,
          ...growing(costs.map(({ seconds }) => seconds)),
          ...growing(costs.map(({ megabytes }) => megabytes)),
          max(costs, ({ longestBlockMs }) => longestBlockMs),
        ]);
      }
    });
  }
}
