import type { KeyboardEvent } from 'react';

/** Lets Enter and Space work on a part of a chart, as they do on a button. */
export function onActivate(event: KeyboardEvent, act: () => void): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  act();
}
