import { catalogue, count, plural } from './catalogue';

export const exportText = catalogue(
  {
    title: 'Export',
    corrected: 'Your corrections are in all of these. Hidden topics are left out.',
    hiddenIsGone:
      'A topic that you hid is not in this result, so it may be back under another name. Look through the topics before you send anything.',
    documents: {
      name: 'Your table, with topics and tags',
      about: 'Each document’s row as you gave it, with its hot topics and tags in added columns.',
    },
    topics: {
      name: 'The list of topics',
      about: 'One row for each topic: its name, period, size, words and note.',
    },
    network: { name: 'The network of documents', about: 'Similar documents, linked, to open in Gephi.' },
    formats: { csv: 'CSV', xlsx: 'Excel', graphml: 'GraphML' },
    report: { name: 'A report to send', about: 'One web page that opens offline and prints well.' },
    topicCount: 'Topics',
    examples: 'Documents quoted for each',
    holds: (topics: number, examples: number) =>
      `It will hold ${plural(topics, 'topic')} with their words and your notes, and ${examples > 0 ? `excerpts from up to ${plural(examples, 'document')}` : 'no document'}. Any themes and comparison go in too, and so do the settings, with your filter, synonyms and phrases. The rest of your file stays out.`,
    saveReport: 'Save the report',
  },
  {
    title: '書き出し',
    corrected: 'どの形式にも修正が反映されます。非表示の話題は含まれません。',
    hiddenIsGone:
      '非表示にした話題が今の結果に見当たらず、別の名前で現れている可能性があります。送る前に話題を確認してください。',
    documents: { name: '話題とタグを加えた表', about: '元の表の各文書の行に、話題とタグの列を加えます。' },
    topics: { name: '話題の一覧', about: '話題ごとに1行で、名前・期間・件数・言葉・メモを並べます。' },
    network: { name: '文書のネットワーク', about: '似た文書のつながりです。Gephiで開けます。' },
    formats: { csv: 'CSV', xlsx: 'Excel', graphml: 'GraphML' },
    report: { name: '送付用のレポート', about: 'オフラインで開けて印刷もできる、1つのWebページです。' },
    topicCount: '話題の数',
    examples: '話題ごとに引用する文書',
    holds: (topics, examples) =>
      `${count(topics)}件の話題とその言葉・メモが入ります。${examples > 0 ? `最大${count(examples)}件の文書の抜粋も入ります` : '文書は入りません'}。テーマと手法の比較（あれば）、設定（絞り込み・同義語・ひとまとまりの言葉を含む）も入ります。ファイルのそれ以外の内容は含まれません。`,
    saveReport: 'レポートを保存',
  },
);
