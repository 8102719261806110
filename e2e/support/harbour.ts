import { seededRandom } from '../../src/engine/numbers/random';

const EVERYDAY =
  'ticket parking toilet queue coffee bench timetable luggage bicycle window ramp cabin deck kiosk map sign staff seat wifi stairs locker taxi railing bell clock poster blanket sandwich lift gate'.split(
    ' ',
  );

/** Each lasts five days from its `day` of 2024. */
export const EVENTS = [
  { word: 'storm', day: 20, size: 60, words: 'gale waves cancelled swell lightning thunder surge spray' },
  { word: 'strike', day: 70, size: 50, words: 'union picket wages walkout banner dispute talks crew' },
  {
    word: 'festival',
    day: 120,
    size: 40,
    words: 'music lanterns parade fireworks dancing stage choir drums',
  },
  {
    word: 'jellyfish',
    day: 230,
    size: 45,
    words: 'sting swarm beach vinegar lifeguard tentacles swimmers bloom',
  },
];

/** A small made-up corpus with plain events, so that a test knows what should be found. */
export function harbourRows() {
  const random = seededRandom(5);
  const some = (words, count) =>
    Array.from({ length: count }, () => words[Math.floor(random() * words.length)]);
  const row = (day, words, channel) => ({
    date: new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10),
    text: words.join(' '),
    channel,
  });
  const steady = Array.from({ length: 780 }, (_, at) =>
    row(Math.floor(at / 3), some(EVERYDAY, 8), at % 3 ? 'email' : 'chat'),
  );
  const bursts = EVENTS.flatMap(({ word, day, size, words }) =>
    Array.from({ length: size }, (_, at) =>
      row(
        day + (at % 5),
        [word, ...some(words.split(' '), 5), ...some(EVERYDAY, 2)],
        at % 4 ? 'phone' : 'chat',
      ),
    ),
  );
  return [...steady, ...bursts].toSorted((a, b) => a.date.localeCompare(b.date));
}

export function csvOf(rows, name = 'harbour.csv') {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) =>
    cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(','),
  );
  return { name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}
