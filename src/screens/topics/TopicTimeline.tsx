import { useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { TimelineSelection } from '../../charts/Timeline';
import { foldsAbove, isActiveIn, topicRow, topRows, unfold, type TopicNode } from '../../charts/topic-rows';
import type { TimeFrame } from '../../engine/summaries/corpus-summary';
import type { TimeRange } from '../../engine/summaries/series';
import { isRisingIn } from '../../engine/hot-topics/rising/in-range';
import type { ShownSummary } from '../../engine/project/topics-view';
import { correctionText } from '../../messages/corrections';
import { formatPeriod } from '../../messages/dates';
import { topicText } from '../../messages/topics';
import { useLanguage, useText } from '../../messages/use-text';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { TimelineFigure } from './TimelineFigure';
import { ZoomButtons } from './ZoomButtons';

interface Props {
  frame: TimeFrame;
  brushed?: TimeRange;
  onRange(this: void, range?: TimeRange): void;
  tree: Map<string, TopicNode>;
  selection?: TimelineSelection;
  onSelect(this: void, id: string, bin?: TimeRange): void;
  /** Stands under the rows. */
  children?: ReactNode;
}

const ROWS_AT_A_TIME = 40;

export function TopicTimeline({
  frame,
  tree,
  brushed,
  onRange,
  selection,
  onSelect,
  children,
}: Props): ReactNode {
  const text = useText(topicText);
  const corrections = useText(correctionText);
  const language = useLanguage();
  // The brush follows the pointer at once; the rows may lag a frame.
  const range = useDeferredValue(brushed);
  const [asked, setAsked] = useState(ROWS_AT_A_TIME);
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const onFold = useCallback(
    (id: string) =>
      setOpen((ids) => new Set(ids.has(id) ? [...ids].filter((other) => other !== id) : [...ids, id])),
    [],
  );
  // A link or a reload may choose a part that is folded away.
  const chosen = selection && tree.get(selection.id);
  const [revealed, setRevealed] = useState<string>();
  if (chosen && chosen.topic.id !== revealed) {
    setRevealed(chosen.topic.id);
    const closed = foldsAbove(chosen).filter((id) => !open.has(id));
    if (closed.length > 0) setOpen(new Set([...open, ...closed]));
  }

  const [showsHidden, setShowsHidden] = useState(false);
  const hiddenCount = useMemo(() => [...tree.values()].filter(({ topic }) => topic.hidden).length, [tree]);
  const shows = useCallback(
    (topic: ShownSummary) => (showsHidden || !topic.hidden) && isActiveIn(topic, range),
    [showsHidden, range],
  );
  const tops = useMemo(() => topRows(tree), [tree]);
  const rows = useMemo(() => unfold(tops, open, shows), [tops, open, shows]);
  const chosenRow = rows.findIndex(({ node }) => node === chosen);
  const limit = Math.max(asked, Math.ceil((chosenRow + 1) / ROWS_AT_A_TIME) * ROWS_AT_A_TIME);
  const items = useMemo(
    () =>
      rows.slice(0, limit).map(({ node, depth }) => {
        const count = node.parts.filter(({ topic }) => !topic.pinned && shows(topic)).length;
        const parts = count > 0 ? { count, open: open.has(node.topic.id) } : undefined;
        const rising = range ? isRisingIn(node.topic.series, frame.volume, range) : node.topic.rising;
        return { ...topicRow(node, frame.precision, language), depth, parts, rising };
      }),
    [rows, limit, open, shows, range, frame, language],
  );

  return (
    <div className="card stack">
      <TimelineFigure
        title={text.timeline}
        note={
          range
            ? text.inRange(
                rows.filter(({ depth }) => depth === 0).length,
                formatPeriod(range[0], range[1] - 1, frame.precision, language),
              )
            : tree.size > 0
              ? text.timelineNote
              : undefined
        }
        controls={<ZoomButtons frame={frame} range={brushed} onRange={onRange} />}
        frame={frame}
        items={items}
        brushed={brushed}
        range={range}
        onRange={onRange}
        selection={selection}
        onSelect={onSelect}
        onFold={onFold}
      />
      {hiddenCount > 0 && (
        <Checkbox label={corrections.showHidden(hiddenCount)} value={showsHidden} onChange={setShowsHidden} />
      )}
      {rows.length > limit && (
        <Button onPress={() => setAsked(limit + ROWS_AT_A_TIME)}>{text.showMore(rows.length - limit)}</Button>
      )}
      {children}
    </div>
  );
}
