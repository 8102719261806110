import { stem } from 'porter2';

/** Words that Porter's rules would miss or confuse. No stem is longer than its word. */
const IRREGULAR_STEMS = new Map([
  ...'isis hamas mars aids united marine university police'.split(' ').map((word) => [word, word] as const),
  ...Object.entries({
    marines: 'marine',
    universities: 'university',
    women: 'woman',
    men: 'man',
    children: 'child',
    gases: 'gas',
    buses: 'bus',
  }),
]);

/** The words with this stem that its letters give no hint of. */
export function irregularForms(root: string): string[] {
  return [...IRREGULAR_STEMS].flatMap(([word, own]) => (own === root ? [word] : []));
}

/** The stem of a word in small ASCII letters, by Porter 2001, "Snowball: a language for stemming algorithms". */
export function stemOf(word: string): string {
  return IRREGULAR_STEMS.get(word) ?? stem(word);
}
