export type Role = 'text' | 'title' | 'date' | 'id' | 'tags' | 'topics';

/** Names for each part, as `wordsOf` spells them without spaces: the surest first, then the likely, then the possible. */
const NAMES: Record<Role, [sure: string, likely: string, possible: string]> = {
  text: [
    'text fulltext body content selftext 本文 テキスト',
    `description abstract message review tweet post article feedback narrative transcript speech answer response
     complaint document contents texte texto inhalt beschreibung 内容 詳細 説明 抄録 要旨 意見 感想 回答 記述 記事 投稿
     メッセージ レビュー ツイート 文章 発言`,
    `comment comments summary details note notes excerpt snippet question caption remarks kommentar commentaire
     comentario コメント 概要 要約 備考 メモ 質問 問い合わせ`,
  ],
  title: [
    'title headline タイトル 題名 表題 見出し 標題',
    'subject titel titre titulo título betreff 件名',
    'summary heading 要約',
  ],
  date: [
    `date created createdat createdutc createdon createddate creationdate datecreated createdtime published
     publishedat pubdate publicationdate datepublished postdate timestamp datetime 日付 日時 年月日 タイムスタンプ
     作成日 作成日時 投稿日 投稿日時 公開日 受付日 受付日時`,
    `posted submitted received sent opened requested reported issued time ts when day epoch unixtime datum fecha
     data zeitstempel horodateur erstellt 日 時刻 年月`,
    'year month period yr py jahr année año at on utc gmt ms 年 年度 月',
  ],
  id: ['idstr id', 'issuekey key number guid uuid uid eid 番号', 'no nr pmid doi file'],
  tags: [
    'tags tag labels タグ',
    'label keywords keyword hashtags hashtag schlagworte etiquetas ラベル キーワード ハッシュタグ',
    'categories category subjects kategorie カテゴリ カテゴリー 分類',
  ],
  topics: ['topics truetopics truetopic 正解トピック', 'topic トピック', ''],
};

const WEIGHTS = [1, 0.5, 0.2];
/** How much less a name counts as the end of a longer one, as "text" in "Review text". */
const AS_ENDING = 0.3;

const weightsByRole = new Map(
  Object.entries(NAMES).map(([role, tiers]) => [
    role,
    // Within a tier, earlier names win ties.
    new Map(
      tiers.flatMap((names, tier) =>
        (names.match(/\S+/g) ?? []).map((name, at) => [name, WEIGHTS[tier] - at / 1000] as const),
      ),
    ),
  ]),
);

export const LONGEST_PLAIN_NAME = 30;
const LONGEST_NAME = 200;
const JAPANESE = /[\u3040-\u30ff\u4e00-\u9fff]/;
/** Parts that say how a field is stored, as in "title.rendered", "tags/0/name" and "Tag 2". */
const STORAGE = /[./](name|rendered|value|\$date|\$oid)$|\d+|[([][^()[\]]*[)\]]$/g;

export function wordsOf(name: string): string[] {
  const spaced = name
    .slice(-LONGEST_NAME)
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (
    spaced
      .toLowerCase()
      .replace(STORAGE, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** From 0 to 1: how surely a column of this name plays the part. */
export function nameWeight(words: string[], role: Role): number {
  const weights = weightsByRole.get(role)!;
  const whole = words.join('');
  if (weights.has(whole)) return weights.get(whole)!;
  // Japanese has no spaces, so any ending may be a word.
  const endings = JAPANESE.test(whole)
    ? Array.from(whole, (_, at) => whole.slice(at))
    : words.map((_, at) => words.slice(at).join(''));
  // "Date received" and "Date of visit" are dates too.
  const parts = role === 'date' && /^(date|time)$/.test(words[0]) ? [...endings, words[0]] : endings;
  return AS_ENDING * Math.max(0, ...parts.map((part) => weights.get(part) ?? 0));
}

const EDGE_NAMES = /^(source|target|from|to|src|dst|weight|node|始点|終点|重み)$/;

/** Whether a cell reads as the name of a column. */
export function isKnownName(name: string, roles: Role[] = Object.keys(NAMES) as Role[]): boolean {
  if (name.length > LONGEST_PLAIN_NAME) return false;
  const words = wordsOf(name);
  return words.length <= 3 && roles.some((role) => nameWeight(words, role) > 0);
}

export function isEdgeName(name: string): boolean {
  return name.length <= LONGEST_PLAIN_NAME && EDGE_NAMES.test(wordsOf(name).join(''));
}
