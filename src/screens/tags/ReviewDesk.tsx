import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Precision } from '../../engine/corpus/corpus';
import { stringAt } from '../../engine/corpus/string-column';
import { verdictOn, type Verdict } from '../../engine/tagging/decisions';
import {
  entriesById,
  entriesInOrder,
  suggestionsAt,
  type Review,
  type ReviewOrder,
} from '../../engine/tagging/review';
import { tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { decide, NO_DECISIONS, undoDecision, useTagDecisions } from '../../state/tag-decisions';
import { useTags } from '../../state/tags';
import { ReviewBar } from './ReviewBar';
import { ReviewedDocument } from './ReviewedDocument';
import { ReviewList } from './ReviewList';
import './review.css';

interface Props {
  file: number;
  name: string;
  precision: Precision;
  review: Review;
  /** Further actions. */
  children: ReactNode;
}

const within = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));

/** One file's documents beside the chosen one, with the keys that work through them. */
export function ReviewDesk({ file, name, precision, review, children }: Props): ReactNode {
  const text = useText(tagText);
  const decisions = useTagDecisions((state) => state.files[file] ?? NO_DECISIONS);
  const [order, setOrder] = useState<ReviewOrder>('file');
  const [cursor, setCursor] = useState({ position: 0, place: 0 });
  const [announcement, announce] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const entries = useMemo(() => entriesInOrder(review, order), [review, order]);
  const byId = useMemo(() => entriesById(review), [review]);

  const position = within(cursor.position, entries.length);
  const entry = entries[position];
  const id = stringAt(review.ids, entry);
  const suggestions = suggestionsAt(review, entry);
  const place = within(cursor.place, suggestions.length);

  const moveTo = (to: number): void => setCursor({ position: within(to, entries.length), place: 0 });
  const pointAt = (to: number): void => {
    const { tag } = suggestions[within(to, suggestions.length)] ?? {};
    setCursor({ position, place: within(to, suggestions.length) });
    if (tag) announce(`${tag}: ${text.verdicts[verdictOn(decisions.get(id), tag) ?? 'open']}`);
  };
  const rule = (verdict: Verdict): void => {
    const { tag } = suggestions[place] ?? {};
    if (!tag) return;
    decide(file, [{ id, tag, verdict }]);
    announce(`${tag}: ${text.verdicts[verdict]}`);
    if (place + 1 < suggestions.length) setCursor({ position, place: place + 1 });
    else moveTo(position + 1);
  };
  // What is taken back is brought into view.
  const undo = (): void => {
    const step = undoDecision();
    if (step && step.file !== file) useTags.setState({ file: step.file });
    else if (step?.before.length === 1) moveTo(entries.indexOf(byId.get(step.before[0].id) ?? entry));
  };
  const actions: Partial<Record<string, () => void>> = {
    arrowdown: () => moveTo(position + 1),
    arrowup: () => moveTo(position - 1),
    home: () => moveTo(0),
    end: () => moveTo(entries.length),
    arrowright: () => pointAt(place + 1),
    arrowleft: () => pointAt(place - 1),
    a: () => rule('accepted'),
    r: () => rule('rejected'),
    z: undo,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const isModified = event.altKey || ((event.ctrlKey || event.metaKey) && (key !== 'z' || event.shiftKey));
    if (!actions[key] || isModified || (event.target as Element).matches('input, select')) return;
    event.preventDefault();
    event.stopPropagation();
    // The button that has the focus may be about to go.
    list.current?.focus({ preventScroll: true });
    actions[key]();
  };

  return (
    <>
      <ReviewBar file={file} name={name} review={review} byId={byId} decisions={decisions} onUndo={undo}>
        {children}
      </ReviewBar>
      <div className="tags-layout" role="presentation" onKeyDownCapture={onKeyDown}>
        <ReviewList
          ref={list}
          file={file}
          review={review}
          entries={entries}
          position={position}
          decisions={decisions}
          order={order}
          onMove={moveTo}
          onOrder={(chosen) => {
            setOrder(chosen);
            moveTo(0);
          }}
        />
        <ReviewedDocument
          file={file}
          review={review}
          entry={entry}
          precision={precision}
          decision={decisions.get(id)}
          place={place}
          onPoint={pointAt}
          onRule={(tag, verdict) => decide(file, [{ id, tag, verdict }])}
        />
      </div>
      <span className="unseen" aria-live="polite">
        {announcement}
      </span>
    </>
  );
}
