import { ZONE_HOURS } from './words';
import { clockTime, offsetMinutes, type TimeOfDay } from './written-date';

const BEFORE = '(?<before>午前|午後|上午|下午|오전|오후|\\b[ap]m)? ?';
const AFTER = ' ?(?<after>午前|午後|[ap]\\.? ?m\\b\\.?)';
const SECONDS = '(?<seconds>\\d\\d?(?:[.,]\\d+)?)';
const ZONE =
  '(?: ?(?<name>z|ut|utc|gmt|[a-z]{1,4}t|me?s?[zk])\\b)?' +
  '(?: ?(?<sign>[+-])(?<zoneHours>0?\\d|1[0-4])(?::?(?<zoneMinutes>[0-5]\\d))?(?!\\d))?';

const SPELLINGS = [
  `${BEFORE}(?<!\\d)(?<hours>\\d\\d?):(?<minutes>\\d\\d?)(?::${SECONDS})?(?:${AFTER})?`,
  `${BEFORE}(?<!\\d)(?<hours>\\d\\d?) ?[時时시] ?(?:(?<minutes>\\d\\d?) ?[分분] ?(?:${SECONDS} ?[秒초])?)?`,
  // 2024-01-07 14.30.05, 14h30, and 14-30-05 in a file's name.
  `(?<=\\d{4},?[ t_]|\\d[-./]\\d\\d?,?[ t_]|(?:at|a|um) )(?<hours>\\d\\d?)[.h-](?<minutes>\\d\\d)(?:[.-](?<seconds>\\d\\d))?(?![\\d.])(?:${AFTER})?`,
  `(?<=\\d{8}[ t_-])(?<hours>\\d\\d)(?<minutes>\\d\\d)(?:${SECONDS})?`,
  `(?<=-\\d\\dt)(?<hours>\\d\\d)(?:(?<minutes>\\d\\d)${SECONDS}?)?`,
  `(?<= )(?<hours>\\d\\d?)${AFTER}`,
].map((spelling) => new RegExp(spelling + ZONE));

const AFTERNOON = /^(p|午後|下午|오후)/;

/** Takes the time of day and its zone out of a date in lower case, and returns what is left of it. */
export function splitTime(text: string): [rest: string, time?: TimeOfDay] {
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(text);
    if (!match) continue;
    const { before, after, hours, minutes = 0, seconds = '0', name, sign, ...zone } = match.groups!;
    const half = before ?? after;
    const hour = half && +hours <= 12 ? (+hours % 12) + (AFTERNOON.test(half) ? 12 : 0) : +hours;
    const named = ZONE_HOURS.get(name);
    return [
      `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`.trim(),
      {
        milliseconds: clockTime(hour, +minutes, +seconds.replace(',', '.')),
        zoneMinutes: sign ? offsetMinutes(sign, zone.zoneHours, zone.zoneMinutes) : named && 60 * named,
      },
    ];
  }
  return [text];
}
