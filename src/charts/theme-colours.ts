import { seriesColour } from './colours';

// The palette comes round every eight themes, each time in another strength.
const STRENGTHS = [62, 40, 52];
const DIMMING = 12;

/** The colour of the theme at a place in the overview. Text can be read on it. */
export function themeColour(place: number): string {
  const strength = STRENGTHS[place % STRENGTHS.length];
  const mix = (percent: number): string =>
    `color-mix(in oklab, ${seriesColour(place)} ${percent}%, var(--card))`;
  return `light-dark(${mix(strength)}, ${mix(strength - DIMMING)})`;
}
