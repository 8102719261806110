// What is known about a word without its context, as bits. The kernel and its callers both import this.

/** No term: a number, a lone letter, an English stop word. */
export const DROPPED = 1;
/** Starts with a small letter. */
export const LOWER = 2;
/** Holds a small letter. */
export const QUIET = 4;
/** A stop word of some language other than English, and a sign that the text is in it. */
export const FOREIGN = 8;
/** A stop word unless it is in capitals: "US", "WHO", "IT". */
export const ACRONYM = 16;
/** A stop word unless it has a capital of its own: "May". */
export const NAME = 32;
/** An English stop word that is a noun in some other language. */
export const FOREIGN_NOUN = 64;
/** A stop word elsewhere that is an ordinary word in English, so it says nothing about a text's language. */
export const LOOKALIKE = 128;
/** Says nothing about whether two texts are the same: "RT". */
export const FORWARDING = 256;
/** A stop word in English. Each further bit is another language. */
export const ENGLISH = 512;
export const LANGUAGE_COUNT = 18;

/** Anything longer is a code, a hash or a key held down. */
export const LONGEST_WORD = 60;
