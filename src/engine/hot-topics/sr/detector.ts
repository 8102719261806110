import { documentNetwork } from '../../network/document-network';
import { inverseFrequencies, unitVectors } from '../../network/vectors';
import { everyIndex, selectRows, type SparseRows } from '../../numbers/sparse-rows';
import { timed } from '../../runtime/task';
import type { Detector } from '../detector';
import { paperTau, type TopicSettings } from '../settings';
import type { Stream } from '../stream';
import { coresOf } from './cores';

function tauOf({ tau }: TopicSettings): number {
  if (tau.rule === 'auto') return 0.1;
  return tau.rule === 'number' ? tau.value : paperTau(tau);
}

function linksAmong(stream: Stream, rows: Uint32Array, tau: number): SparseRows {
  const vectors = unitVectors(
    selectRows(stream.counts, rows),
    inverseFrequencies(stream.frequencies, stream.size),
  );
  const steps = Int32Array.from(rows, (row) => stream.steps[row]);
  return documentNetwork(vectors, stream.termCount, steps, stream.clock.length, tau);
}

export const sr: Detector = {
  async *find(stream, settings, context) {
    const links = await timed(context, 'network', () =>
      linksAmong(stream, everyIndex(stream.size), tauOf(settings)),
    );
    for (const { nodes } of coresOf(links)) yield { rows: nodes };
  },
  links: async (stream, rows, settings) => linksAmong(stream, rows, tauOf(settings)),
  tau: async (_stream, settings) => tauOf(settings),
};
