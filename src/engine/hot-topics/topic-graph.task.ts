import { strongestLinks, type LinkList } from '../network/strongest-links';
import { everyIndex } from '../numbers/sparse-rows';
import { defineTask } from '../runtime/task';
import { loadDetector } from './detector-list';
import { Profiler } from './profiler';
import type { Stream } from './stream';
import { usableStream, type TopicsInput } from './usable-stream';

export interface GraphInput extends TopicsInput {
  documents: Uint32Array;
}

/** A node for each distinct text, the most central first. */
export interface TopicGraph {
  /** Each node's earliest document. */
  documents: Uint32Array;
  /** How many more documents have its text. */
  copies: Uint32Array;
  /** From 0 to 1, which is the most central node's. */
  centrality: Float32Array;
  /** Between positions in `documents`. */
  links: LinkList;
  /** Distinct texts, drawn or not. */
  nodeCount: number;
  /** Links among the drawn nodes before thinning. */
  linkCount: number;
}

const MOST_NODES = 1500;
const LINKS_A_NODE = 4;

function nodesOf(
  stream: Stream,
  chosen: Uint8Array,
): { rows: number[]; documents: number[]; copies: number[] } {
  const { offsets, indices } = stream.documents;
  const [rows, documents, copies]: number[][] = [[], [], []];
  for (let row = 0; row < stream.size; row++) {
    let members = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      if (chosen[indices[at]] && members++ === 0) documents.push(indices[at]);
    if (members === 0) continue;
    rows.push(row);
    copies.push(members - 1);
  }
  return { rows, documents, copies };
}

export default defineTask<GraphInput, TopicGraph>(
  'topic-graph',
  async ({ corpus, terms, settings, documents }, context) => {
    const stream = await usableStream(corpus, terms, settings.timeUnit);
    const chosen = new Uint8Array(corpus.size);
    for (const document of documents) chosen[document] = 1;
    const nodes = nodesOf(stream, chosen);
    const centrality = new Profiler(stream).centrality(Uint32Array.from(nodes.rows));
    const drawn = everyIndex(centrality.length)
      .sort((a, b) => centrality[b] - centrality[a] || a - b)
      .slice(0, MOST_NODES);
    const detector = await loadDetector(settings.method);
    const links = await detector.links(
      stream,
      drawn.map((node) => nodes.rows[node]),
      settings,
      context,
    );
    const highest = centrality[drawn[0]];
    return {
      documents: drawn.map((node) => nodes.documents[node]),
      copies: drawn.map((node) => nodes.copies[node]),
      centrality: Float32Array.from(drawn, (node) =>
        highest > 0 ? Math.max(centrality[node], 0) / highest : 1,
      ),
      links: strongestLinks(links, LINKS_A_NODE),
      nodeCount: centrality.length,
      linkCount: links.indices.length / 2,
    };
  },
);
