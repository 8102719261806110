import { useCallback, useState, type ReactNode } from 'react';
import { calendarBins } from '../../charts/calendar-bins';
import type { ShownSummary } from '../../engine/project/topics-view';
import { countBefore, countWithin } from '../../engine/summaries/series';
import { correctionText } from '../../messages/corrections';
import { formatDate } from '../../messages/dates';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { correct, topicsService } from '../../state/topics';
import { useQuery } from '../../state/use-query';
import { Segments, Select } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/TextField';
import { randomId } from '../../workers/random-id';

// As if the dates were drawn this wide: about 400 choices at most.
const WIDTH_OF_CHOICES = 1400;

export function SplitDialog({
  topic,
  onClose,
}: {
  topic: ShownSummary;
  onClose(this: void): void;
}): ReactNode {
  const text = useText(correctionText);
  const language = useLanguage();
  const { summary } = useOpenProject();
  const { id, series, size } = topic;
  const bins = calendarBins(summary, [series.times[0], series.times.at(-1)! + 1], WIDTH_OF_CHOICES);
  const starts = bins.ranges
    .filter((range) => countWithin(series, range) > 0)
    .map(([start]) => start)
    .slice(1);
  const [kind, setKind] = useState<'date' | 'word'>(starts.length > 0 ? 'date' : 'word');
  const [from, setFrom] = useState(
    starts.find((start) => countBefore(series, start) >= size / 2) ?? starts.at(-1) ?? 0,
  );
  const [word, setWord] = useState('');
  // Most of its documents have the words of its label.
  const example = topic.words.find((each) => !topic.label.includes(each));
  const by = kind === 'date' ? { from } : { word: word.trim() };
  const { value: withWord = 0, waiting } = useQuery(
    useCallback(() => topicsService().countMatching({ id, query: word }), [id, word]),
  );
  const leaving = kind === 'date' ? size - countBefore(series, from) : withWord;
  const split = (): Promise<void> => correct({ kind: 'split', topic: id, part: randomId(), by });
  return (
    <FormDialog
      title={text.splitTitle(topic.label)}
      action={text.split}
      canSubmit={!waiting && leaving > 0 && leaving < size}
      onSubmit={split}
      onClose={onClose}
    >
      <div>
        <Segments
          label={text.splitBy}
          value={kind}
          onChange={(chosen) => setKind(chosen)}
          choices={[
            { value: 'date', label: text.byDate },
            { value: 'word', label: text.byWord },
          ]}
        />
      </div>
      {kind === 'date' ? (
        <Select
          label={text.splitFrom}
          value={String(from)}
          choices={starts.map((start) => ({
            value: String(start),
            label: formatDate(start, bins.precision, language),
          }))}
          onChange={(start) => setFrom(Number(start))}
        />
      ) : (
        <TextField
          label={text.splitWord}
          placeholder={example && text.suchAs(example)}
          value={word}
          onChange={setWord}
        />
      )}
      <p role="status" className="soft">
        {kind === 'word' && !word.trim() ? text.typeWord : text.splitSizes(size - leaving, leaving)}
      </p>
    </FormDialog>
  );
}
