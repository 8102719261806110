import { startTransition, useEffect, useState, type ReactNode } from 'react';

/** Draws its children after their surroundings and in the background, so that no one task does it all. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => startTransition(() => setIsDue(true)), []);
  return isDue && children;
}
