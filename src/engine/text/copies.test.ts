import { expect, it } from 'vitest';
import { termsOf } from '../../testing/terms';

const originalsOf = async (texts: string[]) => [...(await termsOf(texts)).originals];
const NAMES = ['Ann', 'Bob Stone', 'Chidi', 'Dolores Vega', 'Eun', 'Farid', 'Greta'];
const code = (number: number) => (Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(36);

it('joins retweets, whole or cut short, to their tweet', async () => {
  const tweet = 'Rescue crews reach flooded villages along the northern river after three days of heavy rain';
  const texts = [
    `RT @a: ${tweet.slice(0, 58)}… http://t.co/1`,
    `${tweet} https://t.co/2`,
    `RT @b: RT @c: ${tweet.toUpperCase()}!`,
    'Rescue crews reach flooded villages along the coast',
    '#PrayForUs',
    'RT @d: #prayforus http://t.co/3',
  ];
  expect(await originalsOf(texts)).toEqual([0, 0, 0, 3, 4, 4]);
});

it.each([
  [
    'short spam',
    (at: number) =>
      `${NAMES[at % 7]}, you have won ${at} dollars! Claim your prize with code ${code(at)} at http://x.y/${at}`,
  ],
  [
    'spam in capitals',
    (at: number) => `WIN A FREE PHONE TODAY, CLICK THE LINK AND ENTER ${code(at).toUpperCase()}`,
  ],
  [
    'Japanese spam',
    (at: number) =>
      `${['田中', '佐藤', '鈴木'][at % 3]}様、当選おめでとうございます。賞金${at}円の受け取りは期限までに専用サイトから手続きをしてください`,
  ],
])('makes one text of 2,000 copies of %s', async (_, write) => {
  expect(new Set(await originalsOf(Array.from({ length: 2000 }, (_, at) => write(at)))).size).toBe(1);
});

it('joins two long letters that differ in a name and a number', async () => {
  const letter = (name: string, number: number) =>
    `Dear ${name}, your parcel ${number} could not be delivered because the address was incomplete. Visit our depot with proof of identity, or pay a small fee to arrange another attempt.`;
  expect(await originalsOf([letter('Ann', 12), letter('Bob Stone', 977)])).toEqual([0, 0]);
});

it('keeps short reports apart', async () => {
  const texts = [
    'A magnitude 6.1 earthquake strikes off the coast of Chile.',
    'A magnitude 7.0 earthquake strikes off the coast of Japan.',
    'Car bomb kills 12 in Baghdad',
    'Car bomb kills 30 in Baghdad',
    'The printer works',
    'The printer does not work',
    'Dog bites man',
    'Man bites dog',
    'the',
    'the',
  ];
  expect(await originalsOf(texts)).toEqual(texts.map((_, at) => at));
});

it('keeps many headlines with one opening apart', async () => {
  const texts = NAMES.flatMap((name) =>
    ['Taxes', 'Trade', 'Health', 'Schools', 'Roads'].map(
      (subject) => `Senate Debates ${name} ${subject} Plan`,
    ),
  );
  expect(new Set(await originalsOf(texts)).size).toBeGreaterThan(30);
});
