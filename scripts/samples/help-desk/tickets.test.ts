import { describe, expect, test } from 'vitest';
import { helpDesk, type Ticket } from './tickets.ts';

const english = helpDesk('en');
const japanese = helpDesk('ja');

function share(tickets: Ticket[], holds: (ticket: Ticket) => boolean) {
  return tickets.filter(holds).length / tickets.length;
}

function about(topic: string) {
  return english.filter(({ topics }) => topics.includes(topic));
}

describe.each([
  { language: 'en', tickets: english, zone: 'Z', prose: /^[A-Z"][ -~]+[.?!]"?$/ },
  { language: 'ja', tickets: japanese, zone: '+09:00', prose: /^(?!.*[a-z]{3}).*[ぁ-ん].*。$/ },
] as const)('in $language', ({ language, tickets, zone, prose }) => {
  test('every run gives the same tickets', () => {
    expect(helpDesk(language)).toEqual(tickets);
  });

  test('there is a year of tickets, in order', () => {
    const dates = tickets.map(({ date }) => date);
    expect(new Set(tickets.map(({ id }) => id)).size).toBeGreaterThan(4000);
    expect(dates).toEqual(dates.toSorted());
    expect(new Set(dates.map((date) => date.replace(/-\d\d-\d\dT\d\d:\d\d:\d\d/, ' ')))).toEqual(
      new Set([`2025 ${zone}`]),
    );
  });

  test('there are at least 28 true topics of 20 to 300 tickets, over a steady background', () => {
    const names = new Set(tickets.flatMap(({ topics }) => topics));
    expect(names.size).toBeGreaterThanOrEqual(28);
    for (const name of names) {
      const size = tickets.filter(({ topics }) => topics.includes(name)).length;
      expect(size, name).toBeGreaterThanOrEqual(20);
      expect(size, name).toBeLessThanOrEqual(300);
    }
    const background = tickets.filter(({ topics }) => topics.length === 0);
    expect(background.length).toBeGreaterThan(1500);
    expect(share(background, ({ date }) => date < '2025-07-02')).toBeCloseTo(0.5, 1);
  });

  test('most tickets have one to three tags', () => {
    expect(new Set(tickets.flatMap(({ tags }) => tags)).size).toBe(26);
    expect(new Set(tickets.map(({ tags }) => tags.length))).toEqual(new Set([0, 1, 2, 3]));
    expect(Math.abs(share(tickets, ({ tags }) => tags.length === 0) - 0.15)).toBeLessThan(0.02);
  });

  test('tickets are whole sentences, with nothing left of their templates', () => {
    expect(tickets.filter(({ text }) => !prose.test(text))).toEqual([]);
    const debris = /[{}|<>]| {2}| [,.?]|\.\.|。。|、、/;
    expect(tickets.filter(({ title, text }) => !title || debris.test(`${title} ${text}`))).toEqual([]);
  });

  test('hardly any two texts have the same words', () => {
    const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
    const wordSets = tickets.map(({ text }) => {
      const words = Array.from(segmenter.segment(text.toLowerCase()), ({ segment }) => segment);
      return [...new Set(words)].sort().join(' ');
    });
    expect(new Set(wordSets).size / tickets.length).toBeGreaterThan(0.99);
  });
});

test('the twins share one schedule', () => {
  const schedule = (tickets: Ticket[]) =>
    tickets.map(({ id, date, tags, topics }) => [id, date.slice(0, 19), tags.length, topics.length].join());
  expect(schedule(japanese)).toEqual(schedule(english));
});

test('nights and Sundays are quiet', () => {
  const background = english.filter(({ topics }) => topics.length === 0);
  expect(share(background, ({ date }) => new Date(date).getUTCHours() < 6)).toBeLessThan(0.05);
  expect(share(background, ({ date }) => new Date(date).getUTCDay() === 0)).toBeLessThan(0.1);
});

test('an outage fades, and a leak is still rising when the year ends', () => {
  expect(share(about('Sign-in outage'), ({ date }) => date < '2025-02-13')).toBeGreaterThan(0.75);
  expect(share(about('Humidifier tanks leak'), ({ date }) => date > '2025-12-24')).toBeGreaterThan(0.5);
});

test('the kettle recall holds four sub-stories', () => {
  expect(new Set(about('Kettle recall').map(({ topics }) => topics[1])).size).toBe(4);
});
