import { catalogue } from './catalogue';

export const startText = catalogue(
  {
    title: 'See what flared up, and when',
    lead: 'Drop in dated texts: tickets, reviews, news or posts, in English or Japanese. Hibana finds the events in them and shows the documents behind each.',
    drop: 'Drop files here',
    choose: 'Choose files',
    chooseFolder: 'Choose a folder',
    formats: 'CSV, Excel, JSON, Parquet, RSS, a zip or a folder. Each row needs a date and a text.',
    privacy: 'Everything runs in this tab. Nothing leaves your machine.',
    samplesTitle: 'Or open a sample',
    madeUp: 'Made up',
    samples: {
      helpDesk: {
        name: 'A year at the help desk',
        about: 'Support tickets of an imaginary company, with outages, recalls and launches to find.',
      },
      addresses: {
        name: 'State of the Union',
        about: 'The yearly addresses of United States presidents, 1790 to 2021, in short passages.',
      },
      helpDeskJapanese: {
        name: 'The help desk in Japanese',
        about: 'The same imaginary year, as Japanese customers would write it.',
      },
    },
    madeUpName: (name: string) => `${name} (made up)`,
  },
  {
    title: '何が、いつ盛り上がったかを見る',
    lead: '問い合わせ、レビュー、ニュース、投稿など、日付のある文章（日本語・英語）を入れてください。Hibanaが出来事を見つけ、その元になった文書を示します。',
    drop: 'ここにファイルをドロップ',
    choose: 'ファイルを選ぶ',
    chooseFolder: 'フォルダを選ぶ',
    formats: 'CSV、Excel、JSON、Parquet、RSS、zip、フォルダに対応。各行に日付と本文が必要です。',
    privacy: '処理はすべてこのタブの中で行われ、データは外に送られません。',
    samplesTitle: 'サンプルを開く',
    madeUp: '架空',
    samples: {
      helpDesk: {
        name: 'ヘルプデスクの一年（英語）',
        about: '架空の会社への問い合わせ。障害やリコール、新製品の話題が隠れています。',
      },
      addresses: {
        name: '一般教書演説',
        about: '1790年から2021年までの米国大統領の演説を、短い段落に分けたものです（英語）。',
      },
      helpDeskJapanese: {
        name: 'ヘルプデスクの一年',
        about: '同じ架空の一年を、日本語の問い合わせにしたものです。',
      },
    },
    madeUpName: (name) => `${name}［架空］`,
  },
);
