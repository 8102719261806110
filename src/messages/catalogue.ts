export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Catalogue<Text> = Record<Language, Text>;

/** One area's interface text. The compiler holds the Japanese to the shape of the English. */
export function catalogue<Text>(en: Text, ja: NoInfer<Text>): Catalogue<Text> {
  return { en, ja };
}

/** "12,404": the same in both languages. */
export function count(value: number): string {
  return value.toLocaleString('en');
}

/** "1 document", "12,404 documents". */
export function plural(value: number, one: string, many: string = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}
