import type { Context } from '../runtime/task';
import { cutBySegmenter, type RunCutter, type WordSink } from './cut-words';
import { loadAnalyser, type Morpheme } from './japanese-analyser';

const KANA = /[\u3041-\u30ff\uff66-\uff9f]/;
/** Frequent in Chinese, simplified or traditional, and absent from today's Japanese. */
const CHINESE =
  /[这這们們个为说說时对對发發过还没沒从從么吗嗎呢吧你她很于與关關开东车长门问间见现经动进远运业产电话语让给该应将将后國會來學]|是(?![非正])/;
const SOUTH_EAST_ASIAN = /[\u0e00-\u17ff]/;
const HIRAGANA_ONLY = /^[\u3041-\u309fー]+$/;
const LONE_KANA = /^[\u3041-\u30ff]ー*$|^[ー・]+$/;
const DIGITS = /^\d+$/;
const SHORTEST_HIRAGANA_NOUN = 3;

/** Nouns in the dictionary that say nothing of a subject: formal nouns, quantities, courtesies. */
const EMPTY_NOUNS = new Set(
  `こと もの ため よう とき ところ ほう わけ はず つもり あと まま たち ほか なか うち くらい みたい やつ ごと とおり
いくつ いくつか それぞれ いろいろ さまざま すべて みんな みなさん たくさん ほとんど あたり おかげ かなり そのもの
事 物 為 様 時 所 方 他 中 上 下 前 後 内 間 際 等 的 件 点 旨 頃 毎 次 別 用 側 度 気 感じ 話 形 人 年 月 日 分 今 何 化 性
場合 自分 自身 自体 以上 以下 以外 以降 以前 今回 前回 今後 現在 今日 昨日 明日 本日 先日 最近 全部 全て 一部 一つ 両方 多く 色々 色んな 様々
必要 可能 本当 普通 同様 非常 皆様 皆さん お世話 世話 お願い 願い 失礼 恐縮 お疲れ様 お疲れさま 幸い 手数 申し訳`.split(
    /\s+/,
  ),
);

type Role = 'noun' | 'prefix' | 'suffix' | 'number' | 'adverbial' | 'none';

/** Suffixes that make no new noun: titles, plurals, "and so on". */
const LOOSE_SUFFIX =
  /^(?:さん|ちゃん|くん|君|様|さま|氏|殿|たち|達|ら|等|ごと|毎|向け|済み|付き|とも|さ|そう|がち|っぷり|だらけ|以外|中|時|後|前|内|上|間)$/;

function roleOf({ text, tags: [kind, subkind, detail] }: Morpheme): Role {
  if (DIGITS.test(text) || subkind === '数') return 'number';
  if (kind === 'UNK') return HIRAGANA_ONLY.test(text) || text === '・' ? 'none' : 'noun';
  if (kind === '接頭詞') return /^[おご御各約同本全当]$/.test(text) ? 'none' : 'prefix';
  if (kind !== '名詞') return 'none';
  if (subkind === '接尾') return LOOSE_SUFFIX.test(text) || detail === '助動詞語幹' ? 'none' : 'suffix';
  if (subkind === '副詞可能') return 'adverbial';
  return /^(?:一般|固有名詞|サ変接続|形容動詞語幹|ナイ形容詞語幹)$/.test(subkind) ? 'noun' : 'none';
}

function isWorthKeeping(noun: string): boolean {
  if (EMPTY_NOUNS.has(noun) || LONE_KANA.test(noun)) return false;
  return noun.length >= SHORTEST_HIRAGANA_NOUN || !HIRAGANA_ONLY.test(noun);
}

/** Joins neighbouring nouns, with their prefixes and suffixes, into compounds. */
function cutCompounds(run: string, morphemes: Morpheme[], found: WordSink): void {
  let start = -1;
  /** The compound's end so far, which a prefix or a number doesn't move. */
  let end = -1;
  let reached = -1;
  const close = (): void => {
    if (end > start && isWorthKeeping(run.slice(start, end))) found(run.slice(start, end), start, end);
    start = end = -1;
  };
  morphemes.forEach((morpheme, at) => {
    if (morpheme.start !== reached) close();
    reached = morpheme.end;
    let role = roleOf(morpheme);
    // Numbers that name a thing stay in it: 台風19号, 福島第一原発.
    const names = morphemes[at - 1]?.text === '第' || morphemes[at + 1]?.text === '号';
    if (role === 'number' && start >= 0 && names) return;
    const counted = morphemes[at - 1]?.end === morpheme.start && roleOf(morphemes[at - 1]) === 'number';
    if (counted && morpheme.text.length === 1 && morpheme.text !== '号') role = 'none';
    if (role === 'adverbial' && end > start && !EMPTY_NOUNS.has(morpheme.text)) role = 'suffix';
    if (role === 'noun' || role === 'prefix') {
      if (start < 0) start = end = morpheme.start;
      if (role === 'noun') end = morpheme.end;
    } else if (role === 'suffix' && end > start) end = morpheme.end;
    else close();
    // Digits are no term, but they tell one short text from another.
    if (DIGITS.test(morpheme.text)) found(morpheme.text, morpheme.start, morpheme.end);
  });
  close();
}

/** The run in NFKC, and for each of its units, and its end, the place in the original. */
function normalised(run: string): { text: string; places: number[] } {
  let text = '';
  const places: number[] = [];
  for (const { 0: letter, index } of run.matchAll(/.[\p{Mn}\uff9e\uff9f]?/gu)) {
    text += letter.replace(/[\u{e0100}-\u{e01ef}]/u, '').normalize('NFKC');
    while (places.length < text.length) places.push(index);
  }
  return { text, places: [...places, run.length] };
}

/** Cuts Japanese into its nouns, and leaves other scripts without spaces to the segmenter. */
export async function loadJapaneseCutter(context: Pick<Context, 'readAsset'>): Promise<RunCutter> {
  const analyse = await loadAnalyser(context);
  return (run, found) => {
    if (SOUTH_EAST_ASIAN.test(run) || (!KANA.test(run) && CHINESE.test(run)))
      return cutBySegmenter(run, found);
    if (run.length < SHORTEST_HIRAGANA_NOUN && HIRAGANA_ONLY.test(run)) return;
    if (run === run.normalize('NFKC') && !run.includes('\udb40'))
      return cutCompounds(run, analyse(run), found);
    const { text, places } = normalised(run);
    cutCompounds(text, analyse(text), (_, start, end) =>
      found(run.slice(places[start], places[end]), places[start], places[end]),
    );
  };
}
