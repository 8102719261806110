import type { Language } from './catalogue';

const MOST_NAMES = 12;
const LONGEST_NAME = 40;
const MARKS = {
  en: { open: '“', close: '”', between: ', ' },
  ja: { open: '「', close: '」', between: '' },
};

/** The first few of a file's columns or sheets, quoted. */
export function listed(names: string[], language: Language): string {
  const { open, close, between } = MARKS[language];
  const shown = names.slice(0, MOST_NAMES).map((name) => open + name.slice(0, LONGEST_NAME) + close);
  return (names.length > MOST_NAMES ? [...shown, '…'] : shown).join(between);
}
