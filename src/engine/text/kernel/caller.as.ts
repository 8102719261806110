/** Adds the words of a form whose shape is not a common one. */
export declare function cutForm(from: usize, to: usize): void;

/** Applies the user's phrases, synonyms and ignored words to `entries` and `places`. */
export declare function applyRules(): void;

/** Overwrites a word of small ASCII letters with its stem, and returns the stem's length. */
export declare function stemInPlace(word: usize, length: usize): usize;
