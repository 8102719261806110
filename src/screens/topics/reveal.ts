function standsBeside(panel: HTMLElement): boolean {
  return getComputedStyle(panel).position === 'sticky';
}

/** Shows the top of a detail panel, which on a narrow screen stands under the timeline, out of sight. */
export function reveal(panel: HTMLElement | null): void {
  if (panel && !standsBeside(panel)) panel.scrollIntoView();
  else panel?.scrollTo(0, 0);
}

/** Shows the chosen row of the timeline, if that keeps its detail panel in sight. */
export function revealRow(panel: HTMLElement | null): void {
  if (panel && standsBeside(panel))
    panel
      .parentElement!.querySelector('.timeline-row[aria-pressed=true]')
      ?.scrollIntoView({ block: 'nearest' });
}
