import { catalogue, count, plural } from './catalogue';

export const reportText = catalogue(
  {
    lead: (shown: number, all: number) =>
      shown < all ? `${count(shown)} of ${plural(all, 'hot topic')}` : plural(all, 'hot topic'),
    examples: 'Typical documents',
    details: 'The topics in detail',
    print: 'Print',
    made: 'How this was made',
    madeWith: 'Made with Hibana. This page holds only the excerpts that it shows, and loads nothing.',
    ignored: 'Words ignored',
    agreement: 'Agreement',
    score: 'Score out of 100',
    subset: 'Documents chosen',
  },
  {
    lead: (shown, all) =>
      shown < all ? `話題${count(all)}件のうち${count(shown)}件` : `話題${count(all)}件`,
    examples: '典型的な文書',
    details: '話題の詳細',
    print: '印刷',
    made: '作成の条件',
    madeWith:
      'Hibanaで作成しました。このページには表示されている抜粋だけが含まれ、外部から何も読み込みません。',
    ignored: '無視した言葉の数',
    agreement: '一致',
    score: 'スコア（100点満点）',
    subset: '対象の文書',
  },
);
