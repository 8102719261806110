/** A full stop after one of these is taken not to end a sentence: a missed end only moves a cut. */
const ABBREVIATION =
  /(?:^|[^A-Za-z'’])(?:[A-Za-z]|Mrs?|Ms|Messrs|Dr|Prof|Hon|Rev|St|Mt|Ft|Jr|Sr|Gen|Col|Maj|Brig|Capt|Lieut|Lt|Sgt|Adm|Gov|Sen|Rep|Nos?|[Vv]ol|Stat|Sec|Art|Doc|Ex|pp|vs|viz|Jan|Feb|Aug|Sept|Oct|Nov|Dec)\.$/;
const LONGEST_ABBREVIATION = ' Messrs.'.length;
const LIST_NUMBER = /^\d{1,2}\.$/;
const POSSIBLE_END = /[.?!]["'”’)\]]* (?=["'“‘([]*[A-Z0-9$])/g;

/** The text must have single spaces between its words; the sentences then rejoin to it with spaces. */
export function cutSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(POSSIBLE_END)) {
    const end = match.index + match[0].length - 1;
    const sentence = text.slice(start, end);
    if (ABBREVIATION.test(sentence.slice(-LONGEST_ABBREVIATION)) || LIST_NUMBER.test(sentence)) continue;
    sentences.push(sentence);
    start = end + 1;
  }
  if (start < text.length) sentences.push(text.slice(start));
  return sentences;
}

function countWords(sentence: string): number {
  let words = 1;
  for (let at = sentence.indexOf(' '); at >= 0; at = sentence.indexOf(' ', at + 1)) words++;
  return words;
}

/** Cuts at the sentence end nearest to each `targetWords`; a last scrap joins the passage before it. */
export function cutPassages(text: string, targetWords: number): string[] {
  const passages: string[][] = [];
  const half = targetWords / 2;
  let wordsLeft = countWords(text);
  let wordsInPassage = 0;
  for (const sentence of cutSentences(text)) {
    const words = countWords(sentence);
    const full = wordsInPassage >= half && wordsInPassage + words / 2 > targetWords;
    if (passages.length === 0 || (full && wordsLeft >= half)) {
      passages.push([]);
      wordsInPassage = 0;
    }
    passages[passages.length - 1].push(sentence);
    wordsInPassage += words;
    wordsLeft -= words;
  }
  return passages.map((sentences) => sentences.join(' '));
}
