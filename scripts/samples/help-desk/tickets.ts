// A year at the help desk of Imaginary Appliances (架空電器), a made-up maker of smart-home goods.
import { DEFAULT_SEED, type Random, seededRandom } from '../../../src/engine/numbers/random.ts';
import { drawTime } from './calendar.ts';
import { pick } from './grammar.ts';
import {
  type Bilingual,
  CHANNELS,
  EVERYDAY_TAGS,
  type Language,
  PRODUCTS,
  type Tag,
  TAGS,
} from './labels.ts';
import { writeTicket } from './prose.ts';
import type { Subject } from './subject.ts';
import { SUBJECTS } from './subjects.ts';

export interface Ticket {
  id: string;
  date: string;
  title: string;
  text: string;
  tags: string[];
  topics: string[];
  product: string;
  channel: string;
}

interface Arrival {
  subject: Subject;
  time: number;
  tags: Bilingual[];
  product: Bilingual;
  channel: Bilingual;
}

const ZONES: Bilingual = { en: 'Z', ja: '+09:00' };
const FIRST_NUMBER = 10_001;
const MOST_TAGS = 3;
const CHANCE = { untagged: 0.15, firstTag: 0.9, laterTag: 0.6, strayTag: 0.08 };
const CHANNEL_MIX = [
  CHANNELS.email,
  CHANNELS.email,
  CHANNELS.email,
  CHANNELS.form,
  CHANNELS.form,
  CHANNELS.chat,
];

/** Tags as busy agents give them: some forgotten, the odd one wrong. */
function drawTags(fitting: Tag[], random: Random): Bilingual[] {
  if (random() < CHANCE.untagged) return [];
  const kept = fitting.filter((_, at) => random() < (at === 0 ? CHANCE.firstTag : CHANCE.laterTag));
  const tags = new Set((kept.length > 0 ? kept : [pick(fitting, random)]).map((tag) => TAGS[tag]));
  if (random() < CHANCE.strayTag) tags.add(pick(Object.values(EVERYDAY_TAGS), random));
  return [...tags].slice(0, MOST_TAGS);
}

function drawArrivals(random: Random): Arrival[] {
  return SUBJECTS.flatMap((subject) =>
    Array.from({ length: subject.tickets }, () => ({
      subject,
      time: drawTime(subject.period, random),
      tags: drawTags(subject.tags, random),
      product: PRODUCTS[pick(subject.products, random)],
      channel: pick(CHANNEL_MIX, random),
    })),
  ).sort((one, other) => one.time - other.time);
}

export function helpDesk(language: Language): Ticket[] {
  const random = seededRandom(DEFAULT_SEED);
  // All arrivals are drawn before any prose, so both languages have the same year, row for row.
  return drawArrivals(random).map(({ subject, time, tags, product, channel }, at) => ({
    id: `T-${FIRST_NUMBER + at}`,
    date: new Date(time).toISOString().replace(/\.\d+Z$/, ZONES[language]),
    ...writeTicket(subject[language], product[language], language, random),
    tags: tags.map((tag) => tag[language]),
    topics: subject.topics.map((topic) => topic[language]),
    product: product[language],
    channel: channel[language],
  }));
}
