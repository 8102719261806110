import { catalogue, count, plural } from './catalogue';

const rough = (value: number): number => Math.round(Number(value.toPrecision(2)));
const short = (tau: number): number => Number(tau.toFixed(3));

export const srText = catalogue(
  {
    link: 'How SR found this topic',
    title: 'How SR works',
    lead: 'It links similar documents, takes out the most tightly linked group, and does so again.',
    back: 'Back to the hot topics',
    useSr: 'Find the topics with SR',
    links: '1. Link documents that are alike and close in time',
    linksNote:
      'A pair’s weight is how alike its words are, less a penalty for time apart. Pairs above the threshold τ are linked.',
    linksHint: 'Drag τ, or use the arrow keys, to search again.',
    tau: 'Link threshold τ',
    tauAt: (tau: number, links: number) => `τ = ${short(tau)}: about ${plural(rough(links), 'link')}`,
    automatic: 'Automatic τ',
    weight: 'Weight',
    pairs: 'Pairs of documents (estimated)',
    shuffled: 'With shuffled dates',
    cut: (label?: string) => `2. Cut where the group is densest${label ? `: ${label}` : ''}`,
    cutNote:
      'Documents are ranked by how central they are in the network, and added one by one. The topic ends where link weight per document, G(k), is highest. Copies of a text count once.',
    ranking: 'Texts taken from the top of the ranking, k',
    density: 'Link weight per text, G(k)',
    cutAt: (k: number) => `Cut after ${count(k)}`,
    noCore: 'No topic to show.',
    repeat: '3. Remove its links, and repeat',
    repeatNote: 'Documents stay, so one can be in several topics. Choose a topic to see its cut.',
  },
  {
    link: 'SR法がこの話題を見つけた仕組み',
    title: 'SR法の仕組み',
    lead: '似た文書を結び、最も密に結ばれたまとまりを取り出す。これを繰り返します。',
    back: '話題の画面に戻る',
    useSr: 'SR法で話題を探す',
    links: '1. 内容が似ていて時期も近い文書を結ぶ',
    linksNote:
      '2つの文書の重みは、単語の似かたから時間差の分を引いた値です。しきい値 τ を超える組を結びます。',
    linksHint: 'τ をドラッグするか矢印キーで動かすと、探し直します。',
    tau: 'リンクのしきい値 τ',
    tauAt: (tau, links) => `τ = ${short(tau)}：リンク約${count(rough(links))}本`,
    automatic: 'τ を自動にする',
    weight: '重み',
    pairs: '文書の組の数（推定）',
    shuffled: '日付を入れ替えた場合',
    cut: (label) => `2. 最も密になるところで切る${label ? `：${label}` : ''}`,
    cutNote:
      'ネットワークの中心に近い順に文書を並べ、1件ずつ加えます。1件あたりのリンクの重み G(k) が最大になるところまでが話題です。同じ本文は1件と数えます。',
    ranking: '上位から取った本文の数 k',
    density: '1件あたりのリンクの重み G(k)',
    cutAt: (k) => `${count(k)}件目で切る`,
    noCore: '表示する話題がありません。',
    repeat: '3. そのリンクを消して繰り返す',
    repeatNote: '文書は残るので、1件が複数の話題に入ることもあります。話題を選ぶと、その切れ目を表示します。',
  },
);
