/** Where the labels end and time begins. The volume chart and the rows under it share these. */
export interface TimelineColumns {
  left: number;
  right: number;
  /** On a narrow screen, labels stand above their bars. */
  stacked: boolean;
}

export function timelineColumns(width: number): TimelineColumns {
  const stacked = width < 560;
  return { left: stacked ? 4 : Math.round(Math.min(400, 0.41 * width)), right: width - 4, stacked };
}
