// English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
const MONTHS = [
  'january januar janner janvier janv enero gennaio janeiro januari',
  'february februar fevrier febrero febbraio fevereiro februari',
  'march marz mrz mars marzo marco maart mrt',
  'april avril abril aprile',
  'may mai mayo maggio maio mei',
  'june juni juin junio giugno junho',
  'july juli juillet julio luglio julho',
  'august aout agosto augustus',
  'september septembre septiembre settembre setembro',
  'october oktober octobre octubre ottobre outubro',
  'november novembre noviembre novembro',
  'december dezember decembre diciembre dicembre dezembro',
];

const WEEKDAYS = `monday tuesday wednesday thursday friday saturday sunday
  montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche
  lunes martes miercoles jueves viernes sabado domingo lunedi martedi mercoledi giovedi venerdi sabato domenica
  segunda terca quarta quinta sexta feira maandag dinsdag woensdag donderdag vrijdag zaterdag zondag`;

const FILLERS = 'st nd rd th er o of the at on t de del a as las alle ore um om uhr den le';

function abbreviations(names: string, shortest: number): string[] {
  return names
    .split(/\s+/)
    .flatMap((name) => Array.from(name, (_, at) => name.slice(0, at + 1)).slice(shortest - 1));
}

/** From 1, by name or by any abbreviation of three letters or more. */
export const MONTH_NUMBERS: Map<string, number> = new Map(
  MONTHS.flatMap((names, at) => abbreviations(names, 3).map((name) => [name, at + 1] as const)),
);
// June or July.
MONTH_NUMBERS.delete('jui');

/** Words that may stand in a date and say nothing that its numbers don't. */
export const IDLE_WORDS: Set<string> = new Set([...abbreviations(WEEKDAYS, 2), ...FILLERS.split(' ')]);

/** The year before each Japanese era's first, by name and by initial. */
// prettier-ignore
export const ERAS: Map<string, number> = new Map(Object.entries({
  明治: 1867, 大正: 1911, 昭和: 1925, 平成: 1988, 令和: 2018,
  明: 1867, 大: 1911, 昭: 1925, 平: 1988, 令: 2018,
  m: 1867, t: 1911, s: 1925, h: 1988, r: 2018,
}));

/** Hours east of UTC. The American names are those of mail headers; other names with two meanings are absent. */
// prettier-ignore
export const ZONE_HOURS: Map<string, number> = new Map(Object.entries({
  z: 0, ut: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, mez: 1, cest: 2, mesz: 2, eet: 2, eest: 3, msk: 3,
  hkt: 8, sgt: 8, awst: 8, jst: 9, kst: 9, acst: 9.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13,
  est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10,
}));
