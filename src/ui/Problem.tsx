import type { ReactNode } from 'react';
import { Refusal } from '../engine/runtime/refusal';
import { commonText } from '../messages/common';
import { explain } from '../messages/explain';
import { useLanguage, useText } from '../messages/use-text';
import './status.css';

/** A failure's cause and cure. `children` are buttons that help. */
export function Problem({ error, children }: { error: unknown; children?: ReactNode }): ReactNode {
  const language = useLanguage();
  const text = useText(commonText);
  const { cause, cure } =
    error instanceof Refusal
      ? explain(error.problem, language)
      : { cause: text.unexpected, cure: String(error) };
  return (
    <div role="alert" className="problem">
      <p>
        <strong>{cause}</strong> {cure}
      </p>
      {children}
    </div>
  );
}
