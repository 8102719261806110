import { catalogue } from './catalogue';

/** Each detector's name, and a sentence on what it does. */
export const methodText = catalogue<Record<string, { name: string; hint: string }>>(
  {
    multiscale: {
      name: 'Multiscale',
      hint: 'Finds events of every size, nests their parts, and shows only what chance does not explain.',
    },
    sr: {
      name: 'SR cores',
      hint: 'Finds tight knots of documents that are alike in wording and close in time.',
    },
    kleinberg: { name: 'Kleinberg', hint: 'Finds single words whose rate jumps for a while.' },
    fisher: { name: 'Fisher', hint: 'Finds single words that crowd into one period, by an exact test.' },
  },
  {
    multiscale: {
      name: 'マルチスケール',
      hint: '大小さまざまな出来事を内訳とともに見つけ、偶然では説明できないものだけを示します。',
    },
    sr: { name: 'SRコア', hint: '言葉づかいが似ていて時期も近い文書のまとまりを見つけます。' },
    kleinberg: { name: 'Kleinberg', hint: 'ある期間だけ出現率が跳ね上がる単語を見つけます。' },
    fisher: { name: 'Fisher', hint: 'ひとつの期間に集中する単語を、正確確率検定で見つけます。' },
  },
);
