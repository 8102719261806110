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

const ENGLISH_WORDS = `a about above according across actually after afterwards again against ago ahead albeit all
almost along alongside already also although always am amid amidst among amongst an and another any anybody anyhow
anymore anyone anything anyway anywhere are around as at away be became because become becomes becoming been before
behind being below beneath beside besides between beyond both but by can cannot could despite did do does doing done
down during each eg either else elsewhere enough etc even ever every everybody everyone everything everywhere except
few for from further furthermore get gets getting got gotten had has have having he hence her here hereby hers
herself him himself his how however i ie if in including indeed inside instead into is it its itself just least less
lest let many may maybe me meanwhile might more moreover most mostly much must my myself namely near nearly neither
never nevertheless next no nobody none nonetheless nor not nothing now nowhere of off often oh ok okay on once one
ones only onto or other others otherwise ought our ours ourselves out outside over own per perhaps please quite
rather really regarding said same say saying says several shall she should since so some somebody somehow someone
something sometimes somewhat somewhere soon still such than that the their theirs them themselves then there
thereafter thereby therefore these they this those though through throughout thus till to together too toward
towards under unless unlike until unto up upon us versus very via vs was we well were what whatever when whenever
where whereas whereby wherever whether which whichever while whilst who whoever whom whose why will with within
without would yes yet you your yours yourself yourselves
two three four five six seven eight nine ten mr mrs ms e.g. i.e. a.m. p.m. pm
aint arent cant couldnt didnt doesnt dont hadnt hasnt havent im isnt ive shouldnt thats theyre wasnt werent wont
wouldnt youre gonna wanna pls plz ur rt http https htt www`;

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
  rus: 'был была были было будет для есть из на не по под после при также что это',
};

const more = (words: string): string[] => words.split(/\s+/);

/** Bit n + 1 of a mask stands for the language at n. */
const OTHER_LANGUAGES = [
  [...spa, ...more(MORE.spa)],
  [...por, ...more(MORE.por)],
  [...tgl, ...more(MORE.tgl)],
  [...fra, ...more(MORE.fra)],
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

/** Lists in scripts of their own, which can't take a word from English. */
const OTHER_SCRIPTS = [more(MORE.rus), rus, ukr, ell, ara, fas, heb, hin, kor, tha, zho];

export const ENGLISH = 1;
export const LANGUAGE_COUNT: number = OTHER_LANGUAGES.length + 1;
export const EVERY_LANGUAGE: number = (1 << LANGUAGE_COUNT) - 1;

/** Stop words elsewhere that are ordinary words in English, so they say nothing about a text's language. */
const ENGLISH_LOOKALIKES = new Set(
  more(`ad ai ban bare bin care come con den die dies dig dock dog door dove end era face far fare fire god gross gut
hat hit ill lo man men mere met mind mine net noon pod pro sale sedan sent sex sin sit solo son spate store tag tale
tan ten tied ton van want war zero`),
);

let masks: Map<string, number> | undefined;

function collectMasks(): Map<string, number> {
  const all = new Map<string, number>();
  const add = (words: string[], mask: number): void => {
    for (const word of words) all.set(word, (all.get(word) ?? 0) | mask);
  };
  add(more(ENGLISH_WORDS), ENGLISH);
  OTHER_LANGUAGES.forEach((words, language) => add(words, 2 << language));
  for (const words of OTHER_SCRIPTS)
    add(
      words.filter((word) => word > '\u036f'),
      EVERY_LANGUAGE,
    );
  return all;
}

/** The languages in which a lower-case word is a stop word, as bits. */
export function stopLanguages(word: string): number {
  return (masks ??= collectMasks()).get(word) ?? 0;
}

export function looksEnglish(word: string): boolean {
  return ENGLISH_LOOKALIKES.has(word);
}

/** English stop words that are nouns elsewhere, such as French for gold and German for distress. */
export const FOREIGN_NOUNS: ReadonlySet<string> = new Set(more('or but not may us once ago till'));
