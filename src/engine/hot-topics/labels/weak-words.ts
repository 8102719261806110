import { ENGLISH_STOP_WORDS } from '../../text/english-stop-words';
import type { Wording } from './wording';

/** Words that mark a report without naming its subject: reporting verbs, dates, quantities, chatter. */
const WEAK = new Set(
  `announce announces announcing report reports reporting claim claims confirm confirms tell tells told ask asks
make makes making made take takes taking took taken give gives giving gave given go goes going went gone come comes
coming came begin begins began begun become hold holds held leave leaves leaving left kill kills injure injures
injuring hit hits find finds found see sees seen show shows use uses using want wants need needs keep keeps kept
try tries trying seem seems look looks know knows think thinks like put puts set sets send sends sent bring brings
bringing brought cause causes causing continue continues following follows include includes reach reaches rises
receive receives declares declare agrees agree approves approve rejects reject accuses urges warns vows seeks calls
wins won lose loses lost dies die died dead meets met faces adds expects sworn shot struck broke fell rose shown
known written arrives resigns defeats defeat beat beats occurs remain remains suspends imposes signs orders launches
january february march april may june july august september october november december jan feb aug sept oct nov dec
monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight morning afternoon evening
day days week weeks month months year years hour hours minute minutes time times first second third last new former
latest recent early late due total dozens hundreds thousands million millions billion mln dlrs pct cts
explodes showing shows elect stand stands goes votes passes enters visits offers issues threatens captures retakes
main whole long high low full large small major top best better available free able likely possible current
largest strongest biggest deadliest worst highest lowest longest missing back work help fine twice mph category
magnitude resign recognize establish create menos fails stops happens acres
発生 利用 使用 表示 解説 紹介 記事 対応 確認 連絡 希望 状態 状況 内容 方法 問題 結果 予定 実施 正直 勝手 お手数 違い 複数 御社 弊社 円分 対象 入力
people person thing things way lot good great big hi hello dear thanks thank regards sorry breaking`.split(
    /\s+/,
  ),
);

const STOP_WORDS = new Set(ENGLISH_STOP_WORDS.split(/\s/));
const VERB_OR_ADVERB =
  /^[a-z]{2,}(?:[^e]ed|ous|ful|[iy]zes|ifies|(?:al|ent|ed|ive|ous|ful|ing|ate|ck|ct)ly)$/;
/** "Va", "md", or a single kanji. */
const FRAGMENT = /^(?:[A-Za-z][a-z]|.)$/;
const DETERMINER = /^(?:the|an?|his|her|its|their|my|our|your|him|them|me)$/;
const ADJECTIVE = /(?:al|ic|ive|ern|[^t]y|ing|ent|ant|ble|ite)$/;
const PEOPLE_ADJECTIVE = /(?:an|ese|ish|i|ic|ch|ern|al)$/;

/** A weak word neither starts a label's phrase nor is added to one, unless capitals make it part of a name. */
export function isWeak(word: string): boolean {
  return WEAK.has(word.toLowerCase()) || VERB_OR_ADVERB.test(word);
}

export const WEAK_WORTH = 0.1;
const TITLE_WORTH = 0.01;
const ADJECTIVE_WORTH = 0.3;
const MODIFIER_WORTH = 0.7;
const TITLE =
  /^(?:president|minister|secretary|senator|governor|chancellor|premier|leader|judge|counsel|general|director|mayor|chairman|ceo|representative)$/i;

/** A title takes room that is better spent on what happened. */
export function isTitle(word: string): boolean {
  return TITLE.test(word);
}

export function isCapitalised(word: string): boolean {
  return word[0] !== word[0].toLowerCase();
}

/**
 * From 0 to 1, how well a phrase can stand alone, given some of its uses. What follows a word stands in for
 * its part of speech: a verb is often followed by "the", and an adjective always by another word of substance.
 */
export function worthAlone(uses: Wording[]): number {
  const { words } = uses[0];
  const last = words.at(-1)!;
  const isName = isCapitalised(last);
  if (words.every((word) => isWeak(word) || FRAGMENT.test(word)) || (!isName && isWeak(last)))
    return WEAK_WORTH;
  const asVerb = uses.filter(
    ({ next, isInfinitive }) => DETERMINER.test(next) || (isInfinitive && words.length === 1),
  );
  if (!isName && 2 * asVerb.length >= uses.length) return WEAK_WORTH;
  if (isTitle(last)) return words.length === 1 ? TITLE_WORTH : ADJECTIVE_WORTH;
  const modifies = ({ next }: Wording): boolean => next !== '' && !STOP_WORDS.has(next.toLowerCase());
  if (!uses.every(modifies)) return 1;
  if ((isName ? PEOPLE_ADJECTIVE : ADJECTIVE).test(last)) return ADJECTIVE_WORTH;
  return isName ? 1 : MODIFIER_WORTH;
}
