import { stringAt } from '../../corpus/string-column';
import type { Terms, Texts } from '../../text/terms';

/** A run of terms as some document has it. */
export interface Wording {
  words: string[];
  /** What stands between each word and the next. */
  gaps: string[];
  isHashtag: boolean;
  /** The next word, unless punctuation comes first. */
  next: string;
  /** It follows "to" or "will", as a verb would. */
  isInfinitive: boolean;
}

/** What may stand inside a phrase: "Jong-un", "Bank of England", "James B. Comey", "Windows 10 update", 請求書の発行. */
const GAP =
  /(?:['’]s)?(?:\s+(?:(?:of(?: the)?|for(?= [A-Z])|de(?: la| los)?|del|di|da|do|von|van|bin|[A-Z]\.|\d[\d.]{0,5})\s+|al-|el-|#)?|-(?:of-|in-|e-)?|の|・)?/y;
const BYTES_READ = 2000;
const REST_OF_WORD = /[A-Za-zÀ-ɏ]{0,7}/y;
const NEXT_WORD = /[\s-]+([A-Za-zÀ-ɏ]+)/y;
const ENDING =
  /^(?:e?s?|y|ies|[a-z]?(?:ed|ings?)|ly|(?:at)?ions?|(?:ment|ent|er|or|al|ance|ence|ive|ate)s?|ity|ities)$/;
const SHORTEST_ROOT = 3;
const LATIN_WORD = /^[a-zà-ɏ]+$/;
const BEFORE_VERB = /\b(?:to|will|not|would|could|can|should|must) $/;
const LETTER = /[A-Za-zÀ-ɏ\d@/]/;
const LATIN_END = /[a-zà-ɏ]$/;

/** Looks up how documents write terms that they are known to hold. It needs no dictionary, so it is quick. */
export class WordingFinder {
  private readonly corpus: Texts;
  private readonly terms: Terms;
  private readonly fields = new Map<number, { text: string; lower: string }>();
  private readonly roots = new Map<number, string>();

  constructor(corpus: Texts, terms: Terms) {
    this.corpus = corpus;
    this.terms = terms;
  }

  forgetTexts(): void {
    this.fields.clear();
  }

  /** The first place where the terms stand together, with no punctuation or clause between them. */
  find(phrase: number[], document: number, inTitle: boolean): Wording | undefined {
    const { text, lower } = this.field(document, inTitle);
    const roots = phrase.map((term) => this.rootOf(term));
    const isLatin = roots[0] < '\u0250';
    for (let start = lower.indexOf(roots[0]); start >= 0; start = lower.indexOf(roots[0], start + 1)) {
      if (start > 0 && isLatin && LETTER.test(text[start - 1])) continue;
      const wording: Wording = {
        words: [],
        gaps: [],
        isHashtag: text[start - 1] === '#',
        next: '',
        isInfinitive: false,
      };
      for (let at = start, step = 0; lower.startsWith(roots[step], at);) {
        REST_OF_WORD.lastIndex = at + roots[step].length;
        if (LATIN_END.test(roots[step])) REST_OF_WORD.test(text);
        const end = (GAP.lastIndex = REST_OF_WORD.lastIndex);
        if (!this.spells(phrase[step], lower.slice(at, end))) break;
        wording.words.push(text.slice(at, end));
        if (++step === phrase.length) {
          NEXT_WORD.lastIndex = end;
          wording.next = NEXT_WORD.exec(text)?.[1] ?? '';
          wording.isInfinitive = BEFORE_VERB.test(lower.slice(Math.max(0, start - 7), start));
          return wording;
        }
        GAP.test(text);
        at = lower.startsWith(roots[step], end + 1) && text[end] === ' ' ? end + 1 : GAP.lastIndex;
        const gap = text.slice(end, at);
        wording.gaps.push(gap === ' ' ? gap : gap.replace(/\s+#?/g, ' '));
      }
    }
    return undefined;
  }

  private spells(term: number, lower: string): boolean {
    const ending = lower.slice(this.rootOf(term).length);
    return ending === '' || ENDING.test(ending) || lower === this.terms.spellings[term].toLowerCase();
  }

  /** What a term's inflections start with. */
  private rootOf(term: number): string {
    let root = this.roots.get(term);
    if (root === undefined) {
      const stem = this.terms.stems[term];
      const spelling = this.terms.spellings[term].toLowerCase();
      let shared = 0;
      while (shared < stem.length && stem[shared] === spelling[shared]) shared++;
      root = shared >= SHORTEST_ROOT && LATIN_WORD.test(spelling) ? spelling.slice(0, shared) : spelling;
      this.roots.set(term, root);
    }
    return root;
  }

  private field(document: number, inTitle: boolean): { text: string; lower: string } {
    const key = inTitle ? ~document : document;
    let field = this.fields.get(key);
    if (!field) {
      const { bytes, offsets } = inTitle ? this.corpus.titles : this.corpus.texts;
      const start = offsets[document];
      const opening = {
        bytes,
        offsets: Uint32Array.of(start, Math.min(offsets[document + 1], start + BYTES_READ)),
      };
      const text = stringAt(opening, 0);
      // İ alone grows when it is made small.
      field = { text, lower: text.replaceAll('İ', 'i').toLowerCase() };
      this.fields.set(key, field);
    }
    return field;
  }
}
