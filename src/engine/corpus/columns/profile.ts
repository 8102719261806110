import type { SourceColumn } from '../corpus';
import { isNumber } from '../dates/numeric-date';
import { isTimeOfDay, parseDate } from '../dates/parse-date';
import { countFilled, sampleStrings } from '../string-column';
import { filesWithValues, type Table } from '../table';
import { wordsOf } from './names';

/** What a column's name and a sample of its cells look like. Shares are of the cells that are filled. */
export interface Profile {
  name: string;
  words: string[];
  sample: string[];
  /** The share of all rows that have a value here. */
  filled: number;
  /** The files in which it has any value. */
  files: number[];
  distinct: number;
  numbers: number;
  dates: number;
  times: number;
  /** Cells with a word in them, other than links, addresses and lists. */
  wordy: number;
  /** Cells of several words. */
  prose: number;
  meanLength: number;
}

const SAMPLE_SIZE = 60;
const GLANCE = 300;
const NOT_WORDS = /^(\w+:\/\/\S+$|\S+@\S+\.\w+$|\[\s*(["'{\]]|\d+,)|\{\s*["'}])/;
const SEVERAL_WORDS = /\S\s+\S+\s+\S|[\u0e00-\u0eff\u3040-\u30ff\u4e00-\u9fff、。]{7}/;

export function profileOf({ name, values }: SourceColumn, table: Table): Profile {
  const sample = sampleStrings(values, SAMPLE_SIZE).map((cell) => cell.slice(0, GLANCE));
  const share = (test: (cell: string) => unknown): number =>
    sample.filter(test).length / (sample.length || 1);
  const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && !NOT_WORDS.test(cell);
  return {
    name,
    words: wordsOf(name),
    sample,
    filled: countFilled(values) / table.size,
    files: filesWithValues(table, values),
    distinct: new Set(sample).size / (sample.length || 1),
    numbers: share(isNumber),
    dates: share((cell) => /^\P{N}{0,24}[\p{N}〇一二元]/u.test(cell) && parseDate(cell)),
    times: share((cell) => /^\P{N}{0,3}\p{N}{1,2}[:：時]/u.test(cell) && isTimeOfDay(cell)),
    wordy: share(isWordy),
    prose: share((cell) => isWordy(cell) && SEVERAL_WORDS.test(cell)),
    meanLength: sample.reduce((sum, cell) => sum + cell.length, 0) / (sample.length || 1),
  };
}
