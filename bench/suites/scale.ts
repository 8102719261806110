import { FEATURES, type Feature, type Files } from '../features';
import { SHORT_ENGLISH, writeStream, type StreamKind } from '../generated-stream';
import { printGrowth, SIZES, type Cost, type Costs } from '../growth';
import type { Bench } from '../harness/bench';
import { inChromium } from '../harness/chromium';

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

export default async function scale(bench: Bench): Promise<void> {
  for (const [kind, features] of STREAMS) {
    const hosts: Costs = { Node: [], Chromium: [] };
    for (const size of SIZES) {
      const files = {
        ...writeStream(bench.scratch('stream'), size, kind),
        outPath: bench.scratch('out.html'),
      };
      hosts.Node.push(await costsInNode(bench, features, files));
      if (bench.options.browser) hosts.Chromium.push(await costsInChromium(features, files));
    }
    printGrowth(
      `made-up ${kind.language} texts of ${kind.words} words`,
      features.map(({ name }) => name),
      hosts,
    );
  }
}
