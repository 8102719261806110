import { useCallback, useState, type ReactNode } from 'react';
import { DAY } from '../../engine/corpus/clock';
import { tagText } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { tagsService } from '../../state/tags';
import { useQuery } from '../../state/use-query';
import { Problem } from '../../ui/Problem';
import type { Advice } from '../../workers/services/tags';
import { SuggestionList } from './SuggestionList';

/** Suggestions for a typed or pasted text, as it changes. */
export function TryView({ advice }: { advice: Advice }): ReactNode {
  const last = useOpenProject().summary.extent[1] - 1;
  const text = useText(tagText);
  const [asked, setAsked] = useState({
    title: '',
    text: '',
    date: new Date(last).toISOString().slice(0, 10),
  });
  const [place, setPlace] = useState(0);
  const { value: view, error } = useQuery(
    useCallback(async () => {
      // A date field holds an ISO day, or nothing while it is half typed.
      const noon = Date.parse(asked.date) + DAY / 2;
      const hasText = advice.model.tags > 0 && (asked.title + asked.text).trim() !== '';
      return hasText
        ? tagsService().explainText({ ...asked, time: Number.isNaN(noon) ? last : noon })
        : undefined;
    }, [asked, advice, last]),
  );
  const bound = (
    field: keyof typeof asked,
  ): { value: string; onChange(this: void, event: { target: { value: string } }): void } => ({
    value: asked[field],
    onChange: ({ target }) => setAsked({ ...asked, [field]: target.value }),
  });
  return (
    <div className="tags-layout">
      <div className="card stack tags-form">
        <label className="field">
          {text.pastedTitle}
          <input dir="auto" {...bound('title')} />
        </label>
        <label className="field">
          {text.pastedText}
          <textarea dir="auto" rows={9} {...bound('text')} />
        </label>
        <label className="field">
          {text.pastedDate}
          <input type="date" {...bound('date')} />
        </label>
      </div>
      <section className="card stack" aria-label={text.suggestions}>
        {error !== undefined && <Problem error={error} />}
        {view ? (
          <SuggestionList
            suggestions={view.suggestions}
            explained={view.suggestions}
            place={place}
            onPoint={setPlace}
          />
        ) : (
          <p className="soft">{text.pasteHint}</p>
        )}
      </section>
    </div>
  );
}
