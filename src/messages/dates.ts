import { DAY } from '../engine/corpus/clock';
import type { Precision } from '../engine/corpus/corpus';
import type { Language } from './catalogue';

const LOCALES: Record<Language, string> = { en: 'en-GB', ja: 'ja-JP' };

const CLOCK: Intl.DateTimeFormatOptions = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };

const STYLES = {
  year: { year: 'numeric' },
  month: { year: 'numeric', month: 'short' },
  day: { year: 'numeric', month: 'short', day: 'numeric' },
  time: { year: 'numeric', month: 'short', day: 'numeric', ...CLOCK },
  monthAlone: { month: 'short' },
  dayAlone: { month: 'short', day: 'numeric' },
  timeAlone: CLOCK,
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof STYLES;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(style: DateStyle, language: Language): Intl.DateTimeFormat {
  const key = `${style} ${language}`;
  // Times are wall-clock already, so the machine's zone must not shift them.
  if (!formats.has(key))
    formats.set(key, new Intl.DateTimeFormat(LOCALES[language], { ...STYLES[style], timeZone: 'UTC' }));
  return formats.get(key)!;
}

export function formatDate(time: number, style: DateStyle, language: Language): string {
  return formatOf(style, language).format(time);
}

/** From the first moment to the last, both included. Hours show only where the period is short. */
export function formatPeriod(first: number, last: number, precision: Precision, language: Language): string {
  const style = precision === 'time' && last - first >= DAY - 1 ? 'day' : precision;
  if (language === 'en') return formatOf(style, language).formatRange(first, last);
  // Japanese ranges come out in slashes, unlike single dates.
  const [from, to] = [first, last].map((time) => formatDate(time, style, language));
  if (from === to) return from;
  const [day, lastDay] = [first, last].map((time) => formatDate(time, 'day', language));
  if (style === 'time' && day === lastDay) return `${from}〜${formatDate(last, 'timeAlone', language)}`;
  return `${from}〜${style !== 'year' && from.slice(0, 5) === to.slice(0, 5) ? to.slice(5) : to}`;
}

/** A real moment, such as a save, on the user's own clock. */
export function formatMoment(time: number, language: Language): string {
  return new Intl.DateTimeFormat(LOCALES[language], STYLES.time).format(time);
}
