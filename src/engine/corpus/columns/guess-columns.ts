import type { ColumnChoices } from '../choices';
import { ownColumns } from '../own-files';
import { refuseInput } from '../problems';
import type { Table } from '../table';
import { nameWeight, type Role } from './names';
import { profileOf, type Profile } from './profile';

/** Dates of something other than the document's writing. */
const OTHER_DATE =
  /updat|modif|edit|clos|resol|solved|due|birth|expir|last|\bend|delet|user|author|更新|完了|期限|生年|終了/;
/** Long cells that are about the document rather than its text. */
const METADATA =
  /author|affiliation|reference|address|\bname|\buser|agent|source|funding|publisher|journal|url|link|氏名|名前|住所|著者|所属/;
/** Ids of something other than the document. */
const OWN_ID =
  /^(ticket|issue|post|tweet|doc|document|article|message|review|comment|response|record|case|complaint|item|row|\p{Lo})/u;
const OTHER_ID = /user|author|customer|phone|parent|reply|顧客|電話|郵便|ユーザ|会員/;
const QUESTION = /[?？]|ください|ですか|ますか|(\S+ ){3}/;
/** 20240107, or a Unix time of this century: numbers that are dates whatever their column is called. */
const UNMISTAKABLE = /^((19|20)\d{6}|1\d{9}(\d{3})?)(\.\d+)?$/;

function best(profiles: Profile[], score: (profile: Profile) => number): Profile | undefined {
  let winner: Profile | undefined;
  let most = 0;
  for (const profile of profiles) {
    const own = score(profile);
    if (own > most) [winner, most] = [profile, own];
  }
  return winner;
}

function spelled({ words }: Profile): string {
  return words.join(' ');
}

function dateScore(profile: Profile): number {
  const { words, dates, numbers, filled, sample } = profile;
  const named = nameWeight(words, 'date');
  if (dates < (named > 0 ? 0.01 : 0.5)) return 0;
  if (named === 0 && numbers > 0.5) {
    const isId = nameWeight(words, 'id') > 0 || OTHER_ID.test(spelled(profile));
    return !isId && sample.every((cell) => UNMISTAKABLE.test(cell)) ? 0.01 * filled : 0;
  }
  // Any column of full dates says more than one of years.
  const weight = numbers > 0.5 && profile.meanLength < 7 ? named / 2 : named + 0.15;
  return weight * dates * filled * (OTHER_DATE.test(spelled(profile)) ? 0.2 : 1);
}

function guessDate(profiles: Profile[]): string[] {
  const date = best(profiles, dateScore);
  if (!date) return [];
  const called = (pattern: RegExp): Profile | undefined =>
    profiles.find((profile) => pattern.test(spelled(profile)) && profile.filled > 0.5 && profile.dates < 0.5);
  const parts: (Profile | undefined)[] = [date];
  if (/^(year|年)$/.test(spelled(date))) {
    const month = called(/^(month|月)$/);
    const day = month && called(/^(day|日)$/);
    parts.push(month, day?.numbers === 1 ? day : undefined);
    if (!parts[2]) return parts.flatMap((part) => part?.name ?? []);
  }
  const next = profiles[profiles.indexOf(parts.at(-1)!) + 1];
  const isPlainDay = date.sample.every((cell) => !/[:時]|^\d{5}\b|\d{9}/.test(cell));
  const time = [called(/^(time|時刻|時間|uhrzeit|heure|hora)$/), next].find((one) => one && one.times > 0.9);
  if (isPlainDay && time && !/duration|length|spent|所要/.test(spelled(time))) parts.push(time);
  return parts.flatMap((part) => part?.name ?? []);
}

function textScore(profile: Profile): number {
  const { words, wordy, prose, filled, meanLength, dates, distinct } = profile;
  const named = nameWeight(words, 'text');
  const amount = filled * Math.sqrt(meanLength) * (1 - dates) * (0.2 + distinct);
  const standing = METADATA.test(spelled(profile)) ? 0.05 : 1;
  // A column called "text" is the text even if every cell is a link or a number.
  const likeness = wordy * (0.2 + prose) + (named > 0.9 ? 0.05 : 0);
  return amount * standing * likeness * (1 + 20 * named) * (spelled(profile) === 'text' ? 10 : 1);
}

function guessText(profiles: Profile[], title: Profile | undefined): string[] {
  const text = best(profiles, textScore);
  if (!text) return [];
  if (nameWeight(text.words, 'text') > 0 && !QUESTION.test(text.name)) return [text.name];
  const isOpenAnswer = (profile: Profile): boolean =>
    profile.prose >= 0.5 && profile.distinct >= 0.5 && !METADATA.test(spelled(profile));
  if (title && !isOpenAnswer(text)) return [];
  if (!QUESTION.test(text.name)) return [text.name];
  // A survey's open questions are read together.
  const answers = profiles.filter(
    (other) => other === text || (QUESTION.test(other.name) && isOpenAnswer(other)),
  );
  return answers.map(({ name }) => name);
}

function idScore(profile: Profile): number {
  const { words, filled, distinct } = profile;
  const named = nameWeight(words, 'id');
  if (named > 0.9) return filled >= 0.5 ? named : 0;
  const isOwn = words.length === 1 || OWN_ID.test(words[0]);
  return isOwn && !OTHER_ID.test(spelled(profile)) && filled > 0.9 && distinct === 1 ? named : 0;
}

/** The best-named column and its numbered fellows, such as "Tag 1" and "Tag 2". */
function guessLabels(profiles: Profile[], role: 'tags' | 'topics'): string[] {
  const winner = best(profiles, ({ words, sample, name }) => {
    const weight = nameWeight(words, role);
    if (role === 'topics' && (words.length > 2 || weight < 0.4)) return 0;
    if (/\b(num|count|number|has)\b|数/.test(words.join(' ')) || QUESTION.test(name)) return 0;
    return weight * (sample.some((cell) => cell !== '[]') ? 1 : 0.01);
  });
  const fellows = profiles.filter((profile) => winner && spelled(profile) === spelled(winner));
  return [...new Set(fellows.map(({ name }) => name))];
}

type Guess = (profiles: Profile[]) => string[];

/** Files may call one thing by different names: adds the plainly named columns of the files that lack those found. */
function withCounterparts(
  role: Role,
  found: string[],
  guess: Guess,
  all: Profile[],
  free: Profile[],
): string[] {
  const covered = new Set(all.flatMap(({ name, files }) => (found.includes(name) ? files : [])));
  const isCandidate = ({ name, words, files }: Profile): boolean =>
    !found.includes(name) &&
    !name.includes('.') &&
    nameWeight(words, role) > 0 &&
    files.length > 0 &&
    !files.some((file) => covered.has(file));
  const more = covered.size > 0 ? guess(free.filter(isCandidate)) : [];
  return more.length > 0 ? withCounterparts(role, [...found, ...more], guess, all, free) : found;
}

/** The table's own spelling of a name that the user gave. */
function resolve(name: string, columns: string[]): string {
  const key = (text: string): string => text.normalize('NFKC').toLowerCase().trim();
  return (
    columns.find((column) => column === name) ??
    columns.find((column) => key(column) === key(name)) ??
    refuseInput({ kind: 'unknown-column', column: name, columns })
  );
}

/** Gives a column to each part that `given` leaves unset, by the columns' names and a sample of their cells. */
export function guessColumns(table: Table, given: Partial<ColumnChoices> = {}): ColumnChoices {
  const names = table.columns.map(({ name }) => name);
  const fixed = ownColumns(table, guessColumns);
  const one = (role: 'title' | 'id'): string | null | undefined =>
    given[role] === undefined ? fixed?.[role] : given[role] && resolve(given[role], names);
  const many = (role: 'text' | 'date' | 'tags' | 'topics'): string[] | undefined =>
    given[role]?.map((name) => resolve(name, names)) ?? fixed?.[role];
  let [title, id] = [one('title'), one('id')];
  let [text, date, tags, topics] = [many('text'), many('date'), many('tags'), many('topics')];

  const profiles = fixed ? [] : table.columns.map((column) => profileOf(column, table));
  const free = (): Profile[] => {
    const taken = new Set([title, id, text, date, tags, topics].flat());
    return profiles.filter(({ name }) => !taken.has(name));
  };
  date ??= guessDate(free());
  if (id === undefined) id = best(free(), idScore)?.name ?? null;
  topics ??= guessLabels(free(), 'topics');
  tags ??= guessLabels(free(), 'tags');

  const titleScore = (profile: Profile): number =>
    /job|source|journal|product|user|author|page|channel/.test(spelled(profile)) || profile.wordy === 0
      ? 0
      : nameWeight(profile.words, 'title') * profile.filled;
  const heading =
    title === undefined ? best(free(), titleScore) : profiles.find(({ name }) => name === title);
  const others = free().filter((profile) => profile !== heading);
  text ??= guessText(others, heading);
  // Where headlines are all there is, they are the texts.
  if (text.length === 0 && !given.text && title === undefined && heading) text = [heading.name];
  if (title === undefined) title = heading && !text.includes(heading.name) ? heading.name : null;
  const inEveryFile = (role: 'date' | 'text' | 'tags', found: string[], guess: Guess): string[] =>
    given[role] ? found : withCounterparts(role, found, guess, profiles, free());
  return {
    text: inEveryFile('text', text, (some) => guessText(some, undefined)),
    title,
    date: inEveryFile('date', date, guessDate),
    id,
    tags: inEveryFile('tags', tags, (some) => guessLabels(some, 'tags')),
    topics,
  };
}
