const SERIES_COLOURS = 8;

/** The nth colour of the palette, in either theme. */
export function seriesColour(index: number): string {
  return `var(--series-${index % SERIES_COLOURS})`;
}
