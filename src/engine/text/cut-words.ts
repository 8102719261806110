/** Receives a word: its spelling, and where it stands in UTF-16 units. */
export type WordSink = (spelling: string, start: number, end: number) => void;

/** Finds the words in a run of a script that is written without spaces. Offsets are within the run. */
export type RunCutter = (run: string, found: WordSink) => void;

// Thai, Lao, Myanmar, Khmer, kana and Han, by block: Unicode properties take far longer to compile.
const UNSPACED = String.raw`\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3041-\u309f\u30a1-\u30ff\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{323af}\u{e0100}-\u{e01ef}`;
const APOSTROPHE = String.raw`(?:['’ʼ´]|&(?:amp;)?(?:#0?39|#x27|#8217|#x2019|apos|rsquo);)`;

/** The segmenter's time grows with the square of its input, and the dictionary's memory with its length. */
const LONGEST_RUN = 500;
/** A match of millions of characters would overflow the pattern's stack. */
const LONGEST_TEXT = 100_000;

function wordPattern(letter: string, inner: string): RegExp {
  const visible = String.raw`[^\s<>"\u3000-\u9fff\uff01-\uff9f]`;
  const notWords = [
    String.raw`(?:[Hh][Tt][Tt][Pp][Ss]?:|ftp://|www\.)${visible}*`,
    String.raw`\b[\w\-]{1,63}(?:\.[\w\-]{1,63}){0,4}\.(?:com|org|net|gov|edu|info|co|ly|me|be|gl|io|it|jp|uk|de)/${visible}*`,
    String.raw`\w[\w.+\-]{0,63}@[\w\-]+(?:\.[\w\-]+)+`,
    String.raw`[@＠]\w+(?:${APOSTROPHE}s\b)?`,
    String.raw`&(?:amp;)*(?:#\d+|#x[\da-fA-F]+|[a-zA-Z]{2,8})(?:;|$)`,
  ];
  const joint = [
    `${APOSTROPHE}(?=${letter})`,
    String.raw`(?<=[A-Za-z])[\-\u2010\u2011](?=\d)`,
    String.raw`(?<=\d)[.,:](?=\d)`,
    String.raw`(?<=[A-Z])&(?:amp;)?(?=[A-Z]{1,2}\b)`,
    String.raw`\.(?=js\b)`,
    String.raw`(?<=\b[Ee])-(?=[a-z])`,
    String.raw`(?<=\b[Ww][Ii])-(?=[Ff][Ii]\b)`,
  ];
  const words = [
    String.raw`[A-Za-z](?:\.[A-Za-z](?!${inner}))+(?:\.?${APOSTROPHE}s\b)?`,
    String.raw`[A-Z](?:\+\+|#)(?!\w)`,
    `(?:${letter}|\\d)${inner}*(?:(?:${joint.join('|')})${inner}+)*`,
  ];
  const run = `[\\d０-９]{0,4}[${UNSPACED}][${UNSPACED}\\d０-９]{0,${LONGEST_RUN}}`;
  return new RegExp(`${notWords.join('|')}|(${run})|(${words.join('|')})`, 'gv');
}

const BEYOND_LATIN = /[^ -~À-ÖØ-öø-ž\u2010-\u2027]/;
const LATIN_WORDS = wordPattern('[A-Za-zÀ-ÖØ-öø-ž]', String.raw`[A-Za-zÀ-ÖØ-öø-ž\d]`);
let anyWords: RegExp | undefined;

const APOSTROPHES = new RegExp(APOSTROPHE, 'g');
const ENGLISH_CLITIC = new RegExp(`${APOSTROPHE}(?:s|d|m|ll|re|ve)$`, 'i');
const ELIDED_ARTICLE = new RegExp(`^(?:[cjlmnst]|d|qu|un|all|d[ae]ll|nell|sull)${APOSTROPHE}(?=..)`, 'i');
const UNUSUAL = /[^A-Za-z\d]/;
const INITIALS = /^.(?:\..)+$/;

/** Passes on a word without its possessive, contraction or elided article. */
function trimWord(word: string, start: number, found: WordSink): void {
  if (!UNUSUAL.test(word)) return found(word, start, start + word.length);
  const bare = word.replace(ENGLISH_CLITIC, '');
  const skipped = ELIDED_ARTICLE.exec(bare)?.[0].length ?? 0;
  const spelling = bare
    .slice(skipped)
    .replace(APOSTROPHES, '’')
    .replace(/&amp;/, '&')
    .replace(/[\u00ad\u200b-\u200d\u2060]/g, '');
  found(INITIALS.test(spelling) ? `${spelling}.` : spelling, start + skipped, start + bare.length);
}

function shifted(found: WordSink, by: number): WordSink {
  return (spelling, start, end) => found(spelling, by + start, by + end);
}

/** The words of a text. Links, addresses, @handles and HTML entities are none. */
export function cutWords(text: string, cutRun: RunCutter, found: WordSink): void {
  if (text.length > LONGEST_TEXT) {
    for (let from = 0; from < text.length; from += LONGEST_TEXT) {
      cutWords(text.slice(from, from + LONGEST_TEXT), cutRun, shifted(found, from));
    }
    return;
  }
  const pattern = BEYOND_LATIN.test(text)
    ? (anyWords ??= wordPattern(
        String.raw`[[\p{L}\p{Nd}]--[${UNSPACED}]]`,
        String.raw`[[\p{L}\p{M}\p{Nd}\u00ad\u200c]--[${UNSPACED}\ufe0f\u20e3]]`,
      ))
    : LATIN_WORDS;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 1: run, 2: word, index } = match;
    if (word) trimWord(word, index, found);
    else if (run) cutRun(run, shifted(found, index));
  }
}

/** Ready-made tokens, as they stand. */
export function cutAtSpaces(text: string, found: WordSink): void {
  for (const { 0: token, index } of text.matchAll(/\S+/g)) found(token, index, index + token.length);
}

let segmenter: Intl.Segmenter | undefined;

export function cutBySegmenter(run: string, found: WordSink): void {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  for (const { segment, index, isWordLike } of segmenter.segment(run)) {
    if (isWordLike) found(segment, index, index + segment.length);
  }
}
