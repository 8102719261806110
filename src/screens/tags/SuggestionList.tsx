import type { ReactNode } from 'react';
import type { Suggestion } from '../../engine/tagging/review';
import { formatDate } from '../../messages/dates';
import { percent, tagText } from '../../messages/tags';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read } from '../../state/reader';
import type { ExplainedSuggestion } from '../../workers/services/tags';
import './suggestions.css';

interface Props {
  suggestions: Suggestion[];
  /** The reasons, which may arrive later. */
  explained?: ExplainedSuggestion[];
  /** The suggestion whose reasons are shown in full. */
  place: number;
  onPoint(this: void, place: number): void;
  actions?(this: void, tag: string): ReactNode;
  children?: ReactNode;
}

function SimilarDocuments({ tag, similar }: ExplainedSuggestion): ReactNode {
  const { precision } = useOpenProject().summary;
  const text = useText(tagText);
  const language = useLanguage();
  const documents = Uint32Array.from(similar.flatMap(({ own }) => own?.document ?? []));
  return (
    <div className="stack tight tags-similar">
      <h2 className="tags-minor">{text.similar(tag)}</h2>
      {similar.length === 0 && <p className="soft">{text.noSimilar}</p>}
      {similar.map(({ id, time, own }, at) => (
        <p key={at}>
          <span className="soft small">
            {formatDate(time, precision === 'time' ? 'day' : precision, language)}
          </span>
          {own ? (
            <button
              type="button"
              className="one-line tags-link"
              dir="auto"
              onClick={() => read({ documents, position: documents.indexOf(own.document) })}
            >
              {own.headline}
            </button>
          ) : (
            <span className="one-line">{text.example(id)}</span>
          )}
        </p>
      ))}
    </div>
  );
}

/** Tags with their confidences and the words behind them, and the documents behind the one pointed at. */
export function SuggestionList({
  suggestions,
  explained,
  place,
  onPoint,
  actions,
  children,
}: Props): ReactNode {
  const text = useText(tagText);
  const reasonsFor = (name?: string): ExplainedSuggestion | undefined =>
    explained?.find(({ tag }) => tag === name);
  const pointed = reasonsFor(suggestions[place]?.tag);
  return (
    <>
      <div className="stack tight">
        <div className="row apart">
          <h2 className="tags-minor">{text.suggestions}</h2>
          <span className="soft small">{text.confidenceHint}</span>
        </div>
        <ol className="tags-suggestions" aria-label={text.suggestions}>
          {suggestions.map(({ tag, confidence }, at) => {
            const words = reasonsFor(tag)?.words;
            return (
              <li key={tag} aria-current={at === place}>
                <button type="button" className="suggestion" onClick={() => onPoint(at)}>
                  <strong className="one-line" dir="auto" title={tag}>
                    {tag}
                  </strong>
                  <span className="confidence">
                    <span style={{ width: `${100 * confidence}%` }} />
                  </span>
                  <span className="percent">{percent(confidence)}</span>
                  <span className="one-line soft small words" dir="auto">
                    {words ? words.join(' · ') || text.noWords : '\u00a0'}
                  </span>
                </button>
                {actions?.(tag)}
              </li>
            );
          })}
        </ol>
        {children}
      </div>
      {pointed && <SimilarDocuments {...pointed} />}
    </>
  );
}
