import { useCallback, useEffect, useId, type ReactNode, type RefObject } from 'react';
import { stringAt } from '../../engine/corpus/string-column';
import { verdictOn, type Decision } from '../../engine/tagging/decisions';
import {
  REVIEW_ORDERS,
  suggestionsAt,
  type Review,
  type ReviewOrder,
  type Suggestion,
} from '../../engine/tagging/review';
import { percent, tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import type { Decisions } from '../../state/tag-decisions';
import { tagsService } from '../../state/tags';
import { useQuery } from '../../state/use-query';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { Icon } from '../../ui/Icon';

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  file: number;
  review: Review;
  entries: Uint32Array;
  position: number;
  decisions: Decisions;
  order: ReviewOrder;
  onMove(this: void, position: number): void;
  onOrder(this: void, order: ReviewOrder): void;
}

const PAGE = 8;
/** A less likely suggestion shows in the list only if it is the document's best. */
const WORTH_A_GLANCE = 0.2;
const KEYS = { documents: '↑ ↓', suggestions: '← →', accept: 'A', reject: 'R', undo: 'Z' };

function Chips({ suggestions, decision }: { suggestions: Suggestion[]; decision?: Decision }): ReactNode {
  const text = useText(tagText);
  const open = suggestions.filter(
    ({ tag, confidence }, place) =>
      !verdictOn(decision, tag) && (place === 0 || confidence >= WORTH_A_GLANCE),
  );
  return (
    <span className="chips">
      {decision?.accepted.map((tag) => (
        <span key={tag} className="chip accepted">
          <Icon name="check" />
          <bdi>{tag}</bdi>
          <span className="unseen">{text.verdicts.accepted}</span>
        </span>
      ))}
      {open.map(({ tag, confidence }) => (
        <span key={tag} className="chip open">
          <bdi>{tag}</bdi> <span className="soft">{percent(confidence)}</span>
        </span>
      ))}
    </span>
  );
}

/** The page of documents that holds the chosen one. Its keys are handled by `ReviewDesk`. */
export function ReviewList({
  ref,
  file,
  review,
  entries,
  position,
  decisions,
  order,
  onMove,
  onOrder,
}: Props): ReactNode {
  const text = useText(tagText);
  const listId = useId();
  const from = PAGE * Math.floor(position / PAGE);
  const shown = Array.from(entries.subarray(from, from + PAGE));
  const { value: headlines } = useQuery(
    useCallback(async () => {
      const rows = entries.slice(from, from + PAGE).map((entry) => review.rows[entry]);
      const found = await tagsService().headlines({ file, rows });
      return new Map(found.map((headline, at) => [rows[at], headline]));
    }, [file, review, entries, from]),
  );
  useEffect(() => ref.current?.focus({ preventScroll: true }), [ref]);
  return (
    <section className="card stack tight tags-list" aria-label={text.documents}>
      <div className="row apart">
        <Select
          label={text.order}
          value={order}
          choices={REVIEW_ORDERS.map((value) => ({ value, label: text.orders[value] }))}
          onChange={onOrder}
        />
        <div className="row">
          <span className="soft small">{text.shown(from + 1, from + shown.length, entries.length)}</span>
          <IconButton
            icon="left"
            label={text.earlier}
            isDisabled={from === 0}
            onPress={() => onMove(from - PAGE)}
          />
          <IconButton
            icon="right"
            label={text.later}
            isDisabled={from + PAGE >= entries.length}
            onPress={() => onMove(from + PAGE)}
          />
        </div>
      </div>
      <div
        ref={ref}
        role="listbox"
        tabIndex={0}
        aria-label={text.documents}
        aria-activedescendant={`${listId}-${position}`}
        aria-describedby={`${listId}-keys`}
      >
        {shown.map((entry, at) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list has the focus and the keys
          <div
            key={entry}
            id={`${listId}-${from + at}`}
            role="option"
            aria-selected={from + at === position}
            aria-posinset={from + at + 1}
            aria-setsize={entries.length}
            onClick={() => onMove(from + at)}
          >
            <span className="one-line" dir="auto">
              {headlines?.get(review.rows[entry]) ?? '\u00a0'}
            </span>
            <Chips
              suggestions={suggestionsAt(review, entry)}
              decision={decisions.get(stringAt(review.ids, entry))}
            />
          </div>
        ))}
      </div>
      <p id={`${listId}-keys`} className="row soft small tags-keys">
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((action) => (
          <span key={action}>
            <kbd>{KEYS[action]}</kbd> {text.keys[action]}
          </span>
        ))}
      </p>
    </section>
  );
}
