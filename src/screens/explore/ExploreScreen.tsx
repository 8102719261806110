import { memo, useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { seriesColour } from '../../charts/colours';
import type { TimelineSelection } from '../../charts/Timeline';
import type { TimelineItem } from '../../charts/TimelineRow';
import type { TimeRange } from '../../engine/summaries/series';
import { commonText } from '../../messages/common';
import { exploreText } from '../../messages/explore';
import { useText } from '../../messages/use-text';
import { changeFilter, exploreService, useExplore } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { narrowProject } from '../../state/projects';
import { useQuery } from '../../state/use-query';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { Problem } from '../../ui/Problem';
import type { Source } from '../../workers/services/explore';
import { TimelineFigure } from '../topics/TimelineFigure';
import { useColumns } from './columns';
import { FilterBar } from './FilterBar';
import { ALL, MatchedDocuments } from './MatchedDocuments';
import { WordShiftsFigure } from './WordShiftsFigure';
import './explore.css';

const EVERY_MATCH: TimelineSelection = { id: ALL };

function setPeriod(range?: TimeRange): void {
  changeFilter({ range });
}

const SplitChoice = memo(function SplitChoice(): ReactNode {
  const text = useText(exploreText);
  const splitBy = useExplore((state) => state.splitBy);
  const { columns, nameOf } = useColumns();
  return (
    <div className="explore-split">
      <Select
        label={text.splitBy}
        value={String(splitBy === undefined ? -1 : columns.indexOf(splitBy))}
        choices={[
          { value: '-1', label: text.noSplit },
          ...columns.map((column, at) => ({ value: String(at), label: nameOf(column) })),
        ]}
        onChange={(place) => useExplore.setState({ splitBy: columns[Number(place)] })}
      />
    </div>
  );
});

export default function ExploreScreen(): ReactNode {
  const text = useText(exploreText);
  const common = useText(commonText);
  const frame = useOpenProject().summary;
  const { filter: typed, topic, splitBy } = useExplore();
  const filter = useDeferredValue(typed);
  const source = useMemo(() => ({ filter, topic }), [filter, topic]);
  const [clicked, setClicked] = useState<TimelineSelection & { source: Source; splitBy: typeof splitBy }>();
  const selection = clicked?.source === source && clicked.splitBy === splitBy ? clicked : EVERY_MATCH;
  const onSelect = useCallback(
    (id: string, bin?: TimeRange) => setClicked({ id, bin, source, splitBy }),
    [source, splitBy],
  );

  const { value, error, waiting } = useQuery(
    useCallback(
      () =>
        Promise.all([
          exploreService().matches(source),
          splitBy === undefined ? undefined : exploreService().split({ ...source, column: splitBy }),
        ]),
      [source, splitBy],
    ),
  );
  const [matches, split] = value ?? [];
  const isNarrowed = matches !== undefined && matches.count < frame.size;
  const items = useMemo((): TimelineItem[] => {
    const rows = matches ? [{ ...matches, value: ALL }, ...(split?.groups ?? [])] : [];
    return rows.map(({ value: id, count, series }, row) => ({
      id,
      label: id || text.matches,
      detail: common.documents(count),
      colour: seriesColour(row === 0 ? 0 : 1),
      depth: Math.min(row, 1),
      series,
    }));
  }, [matches, split, text, common]);

  const note =
    split && split.valueCount > split.groups.length
      ? `${text.overTimeNote} ${text.commonest(split.groups.length, split.valueCount)}`
      : text.overTimeNote;
  return (
    <div className="screen stack" aria-busy={waiting}>
      <div className="row apart">
        <h1>{text.title}</h1>
        {isNarrowed && matches.count > 0 && topic === undefined && (
          <Button look="primary" onPress={() => void narrowProject(typed)}>
            {text.runOnThese(matches.count)}
          </Button>
        )}
      </div>
      <FilterBar />
      {error !== undefined && <Problem error={error} />}
      <div className="explore-layout">
        <div className="stack">
          <div className="card">
            <TimelineFigure
              title={text.overTime}
              note={note}
              controls={<SplitChoice />}
              frame={frame}
              items={items}
              brushed={typed.range}
              range={filter.range}
              onRange={setPeriod}
              selection={selection}
              onSelect={onSelect}
            />
          </div>
          <div className="card">
            <WordShiftsFigure source={source} />
          </div>
        </div>
        <MatchedDocuments source={source} selection={selection} />
      </div>
    </div>
  );
}
