import { type Random, shuffle } from '../../../src/engine/numbers/random.ts';
import { expand, pick } from './grammar.ts';
import type { Bilingual, Language } from './labels.ts';
import type { Script } from './subject.ts';

interface Manners {
  greeting: string;
  signOff: string;
  betweenSentences: string;
  /** Each is drawn once for a ticket, so that the ticket agrees with itself. */
  slots: Record<string, string>;
}

const MANNERS: Bilingual<Manners> = {
  en: {
    greeting: '{Hello.|Hi.|Hi there.|Hello there.|Hi, team.|Sorry to bother you.|Hope you can help.}',
    signOff: '{Thanks.|Thank you.|Many thanks.|Thanks in advance.|Cheers.|Much appreciated.|Kind regards.}',
    betweenSentences: ' ',
    slots: {
      few: '{two|three|four|five|six}',
      weekday: '{Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday}',
      relative: '{mother|father|sister|brother|daughter|son|aunt|uncle|grandmother|grandfather}',
      housemate: '{wife|husband|partner|flatmate|daughter|son}',
      room: '{bedroom|living room|study|dining room|spare room|kitchen|attic|hallway}',
    },
  },
  ja: {
    greeting:
      '{こんにちは。|お世話になります。|お世話になっております。|失礼します。|恐れ入ります。|はじめまして。}',
    signOff:
      '{よろしくお願いします。|よろしくお願いいたします。|お手数をおかけします。|どうぞよろしくお願いします。}',
    betweenSentences: '',
    slots: {
      few: '{2|3|4|5|6}',
      weekday: '{月|火|水|木|金|土|日}曜日',
      relative: '{母|父|姉|兄|妹|弟|叔母|叔父|祖母|祖父}',
      housemate: '{妻|夫|家族|同居人|娘|息子}',
      room: '{寝室|リビング|書斎|ダイニング|子ども部屋|キッチン|和室|廊下}',
    },
  },
};

const DETAIL_COUNTS = [1, 1, 2, 2, 2, 3];
const CHANCE = { greeting: 0.2, request: 0.75, signOff: 0.2 };

function someInOrder(lines: string[], count: number, random: Random): string[] {
  const chosen = shuffle([...lines], random).slice(0, count);
  return lines.filter((line) => chosen.includes(line));
}

function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function writeTicket(
  script: Script,
  product: string,
  language: Language,
  random: Random,
): { title: string; text: string } {
  const manners = MANNERS[language];
  const slots: Record<string, string> = { product, order: String(100_000 + Math.floor(random() * 900_000)) };
  for (const [name, template] of Object.entries(manners.slots)) slots[name] = expand(template, {}, random);
  const write = (template: string): string => capitalised(expand(template, slots, random));
  const sometimes = (chance: number, line: string): string[] => (random() < chance ? [line] : []);
  const lines = [
    ...sometimes(CHANCE.greeting, manners.greeting),
    pick(script.openings, random),
    ...someInOrder(script.details, pick(DETAIL_COUNTS, random), random),
    ...sometimes(CHANCE.request, pick(script.requests, random)),
    ...sometimes(CHANCE.signOff, manners.signOff),
  ];
  return {
    title: write(pick(script.titles, random)),
    text: lines.map(write).join(manners.betweenSentences),
  };
}
