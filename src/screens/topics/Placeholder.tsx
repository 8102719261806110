import type { ReactNode } from 'react';

/** Grey lines where results are about to stand. */
export function Placeholder({ rows }: { rows: number }): ReactNode {
  return (
    <div className="placeholder" aria-hidden="true">
      {Array.from({ length: rows }, (_, row) => (
        <span key={row} />
      ))}
    </div>
  );
}
