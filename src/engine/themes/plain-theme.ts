import { isoDate } from '../corpus/clock';
import type { Calendar } from '../corpus/corpus';
import type { Theme } from './overview';
import { DISTINCTIVENESS, USUAL_DISTINCTIVENESS } from './relevance';
import { peakTime, type TimeScale } from './time-curves';

export interface PlainTheme {
  words: string[];
  tags: string[];
  /** The Beta's parameters and its highest point; then the dates by which a tenth, half and nine tenths were written. */
  time: { psi: [number, number]; peak?: string; start?: string; middle?: string; end?: string };
  share: number;
  coherence: number;
}

/** A theme as the command line prints it. */
export function plainTheme(theme: Theme, scale: TimeScale, calendar: Calendar): PlainTheme {
  const { words, tags, psi, period, share, coherence } = theme;
  const dates = Object.entries(period ? { peak: peakTime(scale, psi), ...period } : {});
  return {
    words: words[DISTINCTIVENESS.indexOf(USUAL_DISTINCTIVENESS)].map(({ name }) => name),
    tags: tags.map(({ name }) => name),
    time: { psi, ...Object.fromEntries(dates.map(([name, time]) => [name, isoDate(time, calendar)])) },
    share,
    coherence,
  };
}
