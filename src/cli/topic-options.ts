import { InvalidArgumentError, Option, type Command } from 'commander';
import { TIME_UNITS, type TimeUnit } from '../engine/corpus/clock';
import { MOST_TOPICS, PAPER_RULE, type Threshold, type TopicSettings } from '../engine/hot-topics/settings';
import { integerBetween, numberBetween, type RunOptions } from './options';

export interface TopicOptions {
  count?: number;
  tau?: Threshold;
  alike?: number;
  apart?: number;
  timeUnit?: TimeUnit;
}

function threshold(text: string): Threshold {
  if (text === 'auto') return { rule: 'auto' };
  if (text === 'paper') return PAPER_RULE;
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= 0 && value < 1) return { rule: 'number', value };
  throw new InvalidArgumentError('Give auto, paper, or a number from 0 up to but not including 1.');
}

export function setsTau({ tau, alike, apart }: TopicOptions): boolean {
  return (tau ?? alike ?? apart) !== undefined;
}

export function timeUnitOption(): Option {
  return new Option('--time-unit <unit>', 'the step in which time is counted').choices(TIME_UNITS);
}

/** The settings of the search for hot topics, all but the method. */
export function addTopicOptions(command: Command): Command {
  const paperFlag = (flags: string, description: string): Option =>
    new Option(flags, description).argParser(numberBetween(0, 1)).conflicts('tau');
  return command
    .option('--count <k>', 'how many topics to give', integerBetween(1, MOST_TOPICS))
    .option('--tau <x>', "SR's link threshold: auto (the default), paper or a number", threshold)
    .addOption(paperFlag('--alike <share>', "set τ by the paper's rule: texts this alike (0.8)…"))
    .addOption(paperFlag('--apart <share>', '…but this share of the period apart (1/6) are not linked'))
    .addOption(timeUnitOption());
}

export function topicSettingsOf(method: string, options: TopicOptions & RunOptions): TopicSettings {
  const { count, timeUnit, seed, alike = PAPER_RULE.alike, apart = PAPER_RULE.apart } = options;
  const byRule = options.alike !== undefined || options.apart !== undefined;
  const tau: Threshold = options.tau ?? (byRule ? { rule: 'paper', alike, apart } : { rule: 'auto' });
  return { method, count, tau, timeUnit, seed };
}
