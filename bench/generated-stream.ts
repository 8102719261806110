import { writeFileSync } from 'node:fs';
import { DAY, isoDate } from '../src/engine/corpus/clock';
import { seededRandom, type Random } from '../src/engine/numbers/random';

export interface StreamKind {
  language: 'English' | 'Japanese';
  /** In a document on average, not counting the small words between them. */
  words: number;
}

export interface StreamFiles {
  path: string;
  /** A tenth as many documents, from the weeks that follow. */
  newerPath: string;
  /** A word of a planted event. */
  query: string;
}

export const SHORT_ENGLISH: StreamKind = { language: 'English', words: 12 };

const SCRIPTS = {
  English: {
    syllables: 'ba do fi gu ka lo mi nu pa ro si tu va zo ler man ton rik dal wen'.split(' '),
    joints: [' ', ' ', ' ', ' the ', ' of ', ' and ', ', ', '. '],
  },
  Japanese: {
    syllables:
      '山川海空森花鳥魚石金銀鉄水火木土雨雪風雲星光音色道橋港駅村町島湖谷岩砂波竹松桜梅麦米茶酒塩紙糸布皿箱'.split(
        '',
      ),
    joints: ['の', 'の', 'を', 'が', 'と', 'に', '、', 'です。'],
  },
};
const VOCABULARY = 100_000;
const SUBJECTS = 40;
const WORDS_A_SUBJECT = 500;
const WORDS_AN_EVENT = 20;
const EVENT_SHARE = 0.15;
const EVENT_WORD_SHARE = 0.4;
const SUBJECT_WORD_SHARE = 0.35;
const UNTAGGED_SHARE = 0.1;
const CHANNELS = ['email', 'chat', 'phone'];
const START = Date.UTC(2022, 0, 1);
const DAYS = 730;

/** A rank below `count`, whose chance falls as one over the rank. */
function zipf(random: Random, count: number): number {
  return Math.floor((count + 1) ** random()) - 1;
}

function spell(number: number, syllables: string[]): string {
  let word = '';
  for (let rest = number + syllables.length; rest > 0; rest = Math.floor(rest / syllables.length))
    word += syllables[rest % syllables.length];
  return word;
}

/** Writes made-up JSON Lines: Zipf's law, steady subjects that are the tags, and events of some days each. */
export function writeStream(path: string, size: number, { language, words }: StreamKind): StreamFiles {
  const random = seededRandom(size);
  const below = (count: number): number => Math.floor(random() * count);
  const { syllables, joints } = SCRIPTS[language];
  const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) => spell(rank, syllables));
  const rareWords = (count: number): string[] =>
    Array.from({ length: count }, () => vocabulary[1000 + below(VOCABULARY - 1000)]);
  const subjects = Array.from({ length: SUBJECTS }, () => rareWords(WORDS_A_SUBJECT));
  // A larger stream has both more events and larger ones.
  const events = Array.from({ length: Math.ceil(Math.sqrt(size) / 4) }, () => ({
    own: rareWords(WORDS_AN_EVENT),
    subject: below(SUBJECTS),
    days: 2 + below(12),
  }));

  const line = (row: number): string => {
    const place = (row / size) * events.length;
    const event = random() < EVENT_SHARE ? events[Math.floor(place)] : undefined;
    const day = event
      ? (Math.floor(place) / events.length) * DAYS + random() * event.days
      : (row / size) * DAYS;
    const subject = event?.subject ?? zipf(random, SUBJECTS);
    let text = '';
    for (let left = Math.round(words * (0.5 + random())); left > 0; left--) {
      const usual = random() < SUBJECT_WORD_SHARE ? subjects[subject] : vocabulary;
      const source = event && random() < EVENT_WORD_SHARE ? event.own : usual;
      text += source[zipf(random, source.length)] + joints[below(joints.length)];
    }
    return JSON.stringify({
      id: `d${row}`,
      date: isoDate(START + Math.floor(day) * DAY, { precision: 'day', zoneMinutes: 0 }),
      text: text.trim(),
      tags: random() < UNTAGGED_SHARE ? [] : [`subject ${subject}`, `family ${subject % 7}`],
      channel: CHANNELS[below(CHANNELS.length)],
    });
  };
  const write = (file: string, from: number, length: number): void =>
    writeFileSync(file, Array.from({ length }, (_, at) => line(from + at)).join('\n'));

  const newerPath = `${path}.newer`;
  write(path, 0, size);
  write(newerPath, size, size / 10);
  return { path, newerPath, query: events[0].own[0] };
}
