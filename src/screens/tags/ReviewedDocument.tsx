import { useCallback, useId, useState, type ReactNode } from 'react';
import type { Precision } from '../../engine/corpus/corpus';
import { labelKey } from '../../engine/corpus/label-column';
import { verdictOn, type Decision, type Verdict } from '../../engine/tagging/decisions';
import { suggestionsAt, type Review } from '../../engine/tagging/review';
import { formatDate } from '../../messages/dates';
import { tagText } from '../../messages/tags';
import { useLanguage, useText } from '../../messages/use-text';
import { tagsService } from '../../state/tags';
import { useQuery } from '../../state/use-query';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Marked } from '../../ui/Marked';
import { Problem } from '../../ui/Problem';
import { SuggestionList } from './SuggestionList';

interface Props {
  file: number;
  review: Review;
  entry: number;
  precision: Precision;
  decision?: Decision;
  place: number;
  onPoint(this: void, place: number): void;
  onRule(this: void, tag: string, verdict?: Verdict): void;
}

const MOST_COMPLETIONS = 30;

function AddTag({ known, onAdd }: { known: string[]; onAdd(this: void, tag: string): void }): ReactNode {
  const text = useText(tagText);
  const listId = useId();
  const [typed, setTyped] = useState('');
  const key = labelKey(typed);
  return (
    <form
      className="field tags-add"
      onSubmit={(event) => {
        event.preventDefault();
        if (key) onAdd(known.find((name) => labelKey(name) === key) ?? typed.trim());
        setTyped('');
      }}
    >
      <input
        aria-label={text.addTag}
        placeholder={text.addTag}
        list={listId}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={listId}>
        {known
          .filter((name) => !key || labelKey(name).includes(key))
          .slice(0, MOST_COMPLETIONS)
          .map((name) => (
            <option key={name}>{name}</option>
          ))}
      </datalist>
      <Button type="submit" isDisabled={!key}>
        {text.add}
      </Button>
    </form>
  );
}

export function ReviewedDocument({
  file,
  review,
  entry,
  precision,
  decision,
  place,
  onPoint,
  onRule,
}: Props): ReactNode {
  const text = useText(tagText);
  const language = useLanguage();
  const {
    value: view,
    error,
    waiting,
  } = useQuery(
    useCallback(() => tagsService().explainRow({ file, row: review.rows[entry] }), [file, review, entry]),
  );
  const suggestions = suggestionsAt(review, entry);
  const reasons = view?.suggestions.find(({ tag }) => tag === suggestions[place]?.tag);
  const added =
    decision?.accepted.filter((name) => !suggestions.some(({ tag }) => labelKey(tag) === labelKey(name))) ??
    [];
  const verdictButton = (tag: string, verdict: Verdict): ReactNode => {
    const isGiven = verdictOn(decision, tag) === verdict;
    const label = verdict === 'accepted' ? text.accept(tag) : text.reject(tag);
    return (
      <button
        type="button"
        className={`button icon-only verdict ${verdict}`}
        title={label}
        aria-label={label}
        aria-pressed={isGiven}
        onClick={() => onRule(tag, isGiven ? undefined : verdict)}
      >
        <Icon name={verdict === 'accepted' ? 'check' : 'close'} />
      </button>
    );
  };
  return (
    <section className="card stack tags-document" aria-label={text.chosen} aria-busy={waiting}>
      {error !== undefined && <Problem error={error} />}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className="tags-text" tabIndex={0}>
        {view && (
          <>
            <p className="soft small">
              {[formatDate(view.time, precision, language), ...view.tags].join(' · ')}
            </p>
            {view.title && (
              <h2 dir="auto">
                <Marked text={view.title} marks={reasons?.titleMarks ?? []} />
              </h2>
            )}
            <p dir="auto">
              <Marked text={view.text} marks={reasons?.textMarks ?? []} />
            </p>
          </>
        )}
      </div>
      <SuggestionList
        suggestions={suggestions}
        explained={view?.suggestions}
        place={place}
        onPoint={onPoint}
        actions={(tag) => (
          <>
            {verdictButton(tag, 'accepted')}
            {verdictButton(tag, 'rejected')}
          </>
        )}
      >
        <div className="row">
          {added.map((tag) => (
            <button
              key={tag}
              type="button"
              className="chip accepted"
              aria-label={text.remove(tag)}
              onClick={() => onRule(tag)}
            >
              <bdi>{tag}</bdi>
              <Icon name="close" />
            </button>
          ))}
          <AddTag known={review.tagNames} onAdd={(tag) => onRule(tag, 'accepted')} />
        </div>
      </SuggestionList>
    </section>
  );
}
