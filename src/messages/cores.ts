import type { UnusedRows } from '../engine/network/edge-list/edge-list';
import { catalogue, count, plural } from './catalogue';

const density = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const coreText = catalogue(
  {
    title: 'Graph cores',
    lead: 'Find the tightly knit groups in any network. One member can belong to several groups.',
    drop: 'Drop a list of links here',
    format: 'One link a row: its two ends and, if you like, a weight. A header is optional.',
    choose: 'Choose a file',
    example: 'Try an example',
    exampleName: 'Ingredients that share a recipe (made up)',
    withoutWeights: 'Go on without weights',
    size: (nodes: number, links: number) => `${plural(nodes, 'node')} · ${plural(links, 'link')}`,
    source: 'One end',
    target: 'Other end',
    weight: 'Weight',
    noWeight: 'None',
    hasHeader: 'The first row names the columns',
    count: 'Cores to find',
    unused: {
      incomplete: (n: number) => `Left out ${plural(n, 'row')} without two ends.`,
      selfLink: (n: number) => `Left out ${plural(n, 'link')} from a node to itself.`,
      zeroWeight: (n: number) => `Left out ${plural(n, 'link')} of weight 0.`,
      repeated: (n: number) =>
        `${plural(n, 'row')} named a pair again. Each pair is one link, with its largest weight.`,
    },
    cores: 'Cores',
    coresNote: 'Density is the weight of the links that a core claims, divided by its nodes.',
    coreFacts: (size: number, value: number) => `${plural(size, 'node')} · density ${density(value)}`,
    members: (rank: number) => `Nodes of core ${rank}, most central first`,
    more: (n: number) => `and ${count(n)} more`,
    graph: 'The network',
    graphNote: 'A colour is a core, and a dot of several colours is in several.',
    graphHint: 'Choose a core to see it alone.',
    graphPart: (drawn: number, all: number) =>
      `Showing the cores' ${count(drawn)} most central nodes, of ${count(all)} in all.`,
    graphThinned: 'Only each node’s strongest links are drawn.',
    inCores: (ranks: number[]) =>
      ranks.length === 0 ? 'In no core' : `In ${ranks.length === 1 ? 'core' : 'cores'} ${ranks.join(', ')}`,
    graphColumns: ['Node', 'Cores', 'Weight of its links'],
  },
  {
    title: 'グラフのコア',
    lead: 'ネットワークの中から、つながりの強いまとまりを見つけます。1つのノードが複数のまとまりに入ることもあります。',
    drop: 'リンクの一覧をここにドロップ',
    format: '1行に1本のリンク（両端と、必要なら重み）を書きます。見出し行はなくても構いません。',
    choose: 'ファイルを選ぶ',
    example: '例を試す',
    exampleName: '同じ料理に使う食材（架空のデータ）',
    withoutWeights: '重みなしで続ける',
    size: (nodes, links) => `ノード${count(nodes)}個 · リンク${count(links)}本`,
    source: '一方の端',
    target: 'もう一方の端',
    weight: '重み',
    noWeight: 'なし',
    hasHeader: '1行目は列の名前',
    count: '探すコアの数',
    unused: {
      incomplete: (n) => `両端がそろっていない${count(n)}行を除きました。`,
      selfLink: (n) => `自分自身へのリンク${count(n)}本を除きました。`,
      zeroWeight: (n) => `重みが0のリンク${count(n)}本を除きました。`,
      repeated: (n) =>
        `${count(n)}行は同じ組の繰り返しでした。各組は、最大の重みを持つ1本のリンクとして扱います。`,
    },
    cores: 'コア',
    coresNote: '密度は、そのコアが取ったリンクの重みの合計をノード数で割った値です。',
    coreFacts: (size, value) => `ノード${count(size)}個 · 密度 ${density(value)}`,
    members: (rank) => `コア${rank}のノード（中心に近い順）`,
    more: (n) => `ほか${count(n)}個`,
    graph: 'ネットワーク',
    graphNote: '色はコアを表し、複数の色の点は複数のコアに属します。',
    graphHint: 'コアを選ぶと、そのコアだけを表示します。',
    graphPart: (drawn, all) =>
      `全${count(all)}個のうち、各コアの中心に近い${count(drawn)}個を表示しています。`,
    graphThinned: '各ノードの強いリンクだけを描いています。',
    inCores: (ranks) => (ranks.length === 0 ? 'どのコアにも属しません' : `コア ${ranks.join('、')}`),
    graphColumns: ['ノード', 'コア', 'リンクの重みの合計'],
  },
);

export function unusedRowNotes(unused: UnusedRows, text: typeof coreText.en): string[] {
  const causes = Object.keys(unused) as (keyof UnusedRows)[];
  return causes.filter((cause) => unused[cause] > 0).map((cause) => text.unused[cause](unused[cause]));
}
