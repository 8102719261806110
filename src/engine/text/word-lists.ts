import {
  ara,
  ces,
  dan,
  deu,
  ell,
  fas,
  fin,
  fra,
  heb,
  hin,
  hun,
  ind,
  ita,
  kor,
  nld,
  nob,
  pol,
  por,
  ron,
  rus,
  spa,
  swe,
  tgl,
  tha,
  tur,
  ukr,
  zho,
} from 'stopword';
import { ENGLISH_STOP_WORDS } from './english-stop-words';
import { ACRONYM, DROPPED, ENGLISH, FOREIGN_NOUN, FORWARDING, LOOKALIKE, NAME } from './kernel/traits';

/** Common words that the library's lists lack. */
const MORE = {
  spa: `al algo algunos ante antes aquí así aún cada cómo e ellas ellos entre era es esa esas esos esta está estaba
están estar estas este esto estos estoy fue fueron ha había hace hacia han hasta hay he les mas mis mucho muchos nada
nosotros nuestra nuestro otra otras otros pues según ser será si sido solo sólo son soy tan tiene tienen todas todo
todos tras tus unas unos va vía yo`,
  por: `agora ainda aqui após assim era está estão estava foi foram há isso nao onde pra pro porque ser são sobre sou
também tem ter tá toda todas todo todos tudo vai vc é`,
  tgl: 'ba daw eh kasi kayo lang mag mo nag naman nang nasa natin nga niyo nyo po rin sana si wala yan yung',
  fra: 'après aussi avant chez comme contre depuis dont elles entre fait plus selon si sous tous tout très vers ça',
  zho: `我们 你们 他们 她们 它们 这个 那个 这些 那些 这样 什么 怎么 因为 但是 已经 没有 可以 就是 还是 或者 如果 虽然 而且 一个
我們 你們 他們 這個 那個 這些 這樣 什麼 因為 已經 沒有 還是 雖然 一個 這 們 為 與 對 從 给 給`,
  rus: 'был была были было будет для есть из на не по под после при также что это',
};

/** `LANGUAGE_COUNT` − 1 of them. */
const LATIN_LANGUAGES = [
  [MORE.spa, ...spa],
  [MORE.por, ...por],
  [MORE.tgl, ...tgl],
  [MORE.fra, ...fra],
  deu,
  ita,
  nld,
  swe,
  dan,
  nob,
  fin,
  pol,
  ces,
  ron,
  hun,
  tur,
  ind,
];

/** Lists in scripts of their own can't take a word from English, so they apply to every text. */
const OTHER_SCRIPTS = [rus, ukr, ell, ara, fas, heb, hin, kor, tha, zho];

/** Stop words elsewhere that English uses as words or in names. */
const LOOKALIKES = `ad ai al ki un ban bare bin care come con den die dies dig dock dog door dove end era face far fare fire god gross gut
hat hit ill lo man men mere met mind mine net noon pod pro sale sedan sent sex sin sit solo son spate store tag tale
tan ten tied ton van want war zero`;

/** Words in small letters, with white space between them, and the traits that they have. */
export function wordLists(): [words: string, traits: number][] {
  return [
    [ENGLISH_STOP_WORDS, ENGLISH],
    ['us who it', ACRONYM],
    ['may', NAME],
    // French for gold and for goal, German for distress, and the like.
    ['or but not once ago', FOREIGN_NOUN],
    ['rt', FORWARDING],
    [LOOKALIKES, LOOKALIKE],
    ...LATIN_LANGUAGES.map((words, at): [string, number] => [words.join(' '), ENGLISH << (at + 1)]),
    ...OTHER_SCRIPTS.map((words): [string, number] => [
      words.filter((word) => word > '\u036f' && !word.includes(' ')).join(' '),
      DROPPED,
    ]),
    [`${MORE.rus} ${MORE.zho}`, DROPPED],
  ];
}
