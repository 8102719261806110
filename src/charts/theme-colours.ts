import { seriesColour } from './colours';

// The palette comes round every eight themes, each time in another strength.
const STRENGTHS = [62, 40, 52];

/** The colour of the theme at a place in the overview. It is pale enough to write on. */
export function themeColour(place: number): string {
  const strength = STRENGTHS[place % STRENGTHS.length];
  return `color-mix(in oklab, ${seriesColour(place)} ${strength}%, var(--card))`;
}
