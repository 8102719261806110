/** Shows the top of a detail panel, which on a narrow screen stands under the timeline, out of sight. */
export function reveal(panel: HTMLElement | null): void {
  if (panel && getComputedStyle(panel).position !== 'sticky') panel.scrollIntoView();
  else panel?.scrollTo(0, 0);
}
