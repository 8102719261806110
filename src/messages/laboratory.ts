import type { DesignNumber, State } from '../engine/evaluation/synthetic/settings';
import { catalogue, count, plural } from './catalogue';

export const laboratoryText = catalogue(
  {
    title: 'Laboratory',
    intro:
      'Plant topics in a made-up stream of documents, where the right answer is known, and see which methods find them again.',
    view: 'Experiment',
    one: 'One stream',
    four: 'All four states',
    presets: 'How the topics overlap',
    state: (state: State) => `State ${state}`,
    states: {
      1: 'One at a time',
      2: 'Pairs, half overlapping',
      3: 'Pairs at once',
      4: 'Threes at once',
    } satisfies Record<State, string>,
    adjust: 'Adjust',
    design: 'The stream',
    origin: 'Learn the words from',
    originHint:
      'Each planted topic imitates one true topic, or one tag, of these documents. Open a labelled file to learn from it.',
    sample: 'Help-desk sample',
    numbers: {
      topics: { label: 'Topics', hint: 'How many are planted.' },
      period: { label: 'Period, in days', hint: 'How long each topic lasts.' },
      together: { label: 'Topics in a group', hint: 'One day of general documents follows each group.' },
      overlap: {
        label: 'Overlap, in percent',
        hint: 'How much of its period a topic shares with the next of its group.',
      },
      documents: { label: 'Documents', hint: 'They are spread evenly over the days.' },
      length: { label: 'Words in a document', hint: 'Shorter documents make the topics harder to find.' },
    } satisfies Record<DesignNumber, { label: string; hint: string }>,
    summary: (topics: number, period: number, documents: number, length: number, source: string) =>
      `${plural(topics, 'topic')} of ${plural(period, 'day')} each, in ${plural(documents, 'document')} of ${length} random words. Words from: ${source}.`,
    another: 'Another stream',
    open: 'Open as a project',
    save: 'Download',
    figure: 'The four states side by side',
    figureNote: (seeds: number) =>
      `Each line is a method’s mean over ${plural(seeds, 'stream')}, and its band runs from the worst to the best. 100 means that every planted topic was found exactly.`,
    seeds: 'Streams for each state',
    run: 'Run all four states',
    invitation:
      'This repeats the experiment of the paper that introduced extended SR: every method on several streams of each state.',
    look: 'Look at one stream',
    columns: ['State', 'Method', 'K', 'Mean', 'Worst', 'Best'],
  },
  {
    title: '実験室',
    intro: '正解の分かっている人工の文書ストリームに話題を埋め込み、どの手法が見つけ出せるかを確かめます。',
    view: '実験',
    one: '1本のストリーム',
    four: '4つの状態すべて',
    presets: '話題の重なり方',
    state: (state) => `状態${state}`,
    states: { 1: '1つずつ', 2: '2つが半分重なる', 3: '2つ同時', 4: '3つ同時' },
    adjust: '調整',
    design: 'ストリームの設定',
    origin: '単語の手本',
    originHint:
      '埋め込む話題は、このデータの正解の話題かタグを1つずつまねます。ラベル付きのファイルを開くと、それも選べます。',
    sample: 'ヘルプデスクのサンプル',
    numbers: {
      topics: { label: '話題の数', hint: '埋め込む話題の数です。' },
      period: { label: '期間（日）', hint: '1つの話題が続く日数です。' },
      together: { label: '1組の話題の数', hint: '各組のあとに、一般の文書だけの日が1日入ります。' },
      overlap: { label: '重なり（%）', hint: '同じ組の次の話題と期間が重なる割合です。' },
      documents: { label: '文書数', hint: '全期間に均等に並べます。' },
      length: { label: '1文書の単語数', hint: '短いほど話題を見つけにくくなります。' },
    },
    summary: (topics, period, documents, length, source) =>
      `無作為な${length}語からなる文書${count(documents)}件に、${period}日間の話題を${topics}件埋め込みます。手本：${source}`,
    another: '別のストリーム',
    open: 'プロジェクトとして開く',
    save: 'ダウンロード',
    figure: '4つの状態を並べる',
    figureNote: (seeds) =>
      `線はストリーム${seeds}本の平均、帯は最低から最高までです。100は、埋め込んだ話題をすべて過不足なく見つけたことを表します。`,
    seeds: '状態ごとのストリーム数',
    run: '4つの状態をすべて実行',
    invitation:
      '拡張SR法を提案した論文の実験を再現します。状態ごとに数本のストリームを作り、すべての手法を試します。',
    look: '1本を詳しく見る',
    columns: ['状態', '手法', 'K', '平均', '最低', '最高'],
  },
);
