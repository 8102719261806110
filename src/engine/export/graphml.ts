import { isoDate } from '../corpus/clock';
import { documentAt, type Corpus } from '../corpus/corpus';
import { membershipOf } from '../evaluation/matching';
import { loadDetector } from '../hot-topics/detector-list';
import type { Topic } from '../hot-topics/topic';
import { usableStream, type TopicsInput } from '../hot-topics/usable-stream';
import { strongestLinks } from '../network/strongest-links';
import { everyIndex, rowOf } from '../numbers/sparse-rows';
import type { Context } from '../runtime/task';
import { headlineOf } from '../summaries/marked-text';
import { listCell } from './document-table';
import { escapeMarkup } from './xml';

type Named = Pick<Topic, 'label' | 'documents'>;

/** About the most that Gephi lays out. */
const MOST_NODES = 50_000;
const LINKS_A_NODE = 10;

const NODE_FIELDS = { label: 'string', date: 'string', topic: 'string', topics: 'string', copies: 'int' };

/** The method's network, a node for each distinct text. A large corpus gives only the documents of its leading topics. */
export async function writeGraphml(
  corpus: Corpus,
  { terms, settings }: Omit<TopicsInput, 'corpus'>,
  topics: Named[],
  context: Context,
): Promise<Blob> {
  const stream = await usableStream(corpus, terms, settings.timeUnit);
  const membership = membershipOf(
    topics.map(({ documents }) => documents),
    corpus.size,
  );
  const topicsOfRow = (row: number): number[] =>
    [
      ...new Set(
        Array.from(rowOf(stream.documents, row)).flatMap((document) => [...rowOf(membership, document)]),
      ),
    ].toSorted((a, b) => a - b);
  let rows = everyIndex(stream.size);
  if (rows.length > MOST_NODES) {
    const firstTopic = rows.map((row) => topicsOfRow(row)[0] ?? topics.length);
    rows = rows
      .filter((row) => firstTopic[row] < topics.length)
      .sort((a, b) => firstTopic[a] - firstTopic[b])
      .slice(0, MOST_NODES)
      .sort();
  }
  const detector = await loadDetector(settings.method);
  const links = strongestLinks(await detector.links(stream, rows, settings, context), LINKS_A_NODE);

  const ids: string[] = [];
  const nodes = Array.from(rows, (row) => {
    const documents = rowOf(stream.documents, row);
    const record = documentAt(corpus, documents[0]);
    const labels = topicsOfRow(row).map((topic) => topics[topic].label);
    const fields: Record<keyof typeof NODE_FIELDS, string> = {
      label: headlineOf(record),
      date: isoDate(record.time, corpus),
      topic: labels[0] ?? '',
      topics: listCell(labels),
      copies: String(documents.length - 1),
    };
    ids.push(escapeMarkup(record.id));
    const data = Object.entries(fields).map(([key, value]) =>
      value ? `<data key="${key}">${escapeMarkup(value)}</data>` : '',
    );
    return `<node id="${ids.at(-1)}">${data.join('')}</node>\n`;
  });
  const edges = Array.from(
    links.source,
    (source, at) =>
      `<edge source="${ids[source]}" target="${ids[links.target[at]]}"><data key="weight">${links.weight[at].toPrecision(4)}</data></edge>\n`,
  );
  const parts = [
    '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n',
    ...Object.entries(NODE_FIELDS).map(
      ([key, type]) => `<key id="${key}" for="node" attr.name="${key}" attr.type="${type}"/>\n`,
    ),
    '<key id="weight" for="edge" attr.name="weight" attr.type="double"/>\n<graph edgedefault="undirected">\n',
    nodes.join(''),
    edges.join(''),
    '</graph>\n</graphml>\n',
  ];
  return new Blob(parts, { type: 'application/graphml+xml' });
}
