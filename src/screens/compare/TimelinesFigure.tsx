import { useMemo, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { MatchedTimelines, type Band } from '../../charts/MatchedTimelines';
import { clockOf, startOfStep, stepOf } from '../../engine/corpus/clock';
import type { Place } from '../../engine/evaluation/matching';
import type { TimeFrame } from '../../engine/summaries/corpus-summary';
import { compareText } from '../../messages/compare';
import { formatPeriod } from '../../messages/dates';
import { useLanguage, useText } from '../../messages/use-text';
import type { Choice, Comparison } from '../../state/comparison';
import type { TableData } from '../../ui/DataTable';
import { Slider } from '../../ui/fields';
import { Figure } from '../../ui/Figure';
import type { TopicRef } from '../../workers/services/compare';
import { ZoomButtons } from '../topics/ZoomButtons';
import { detailOf, type TopicList } from './lists';
import type { Matches } from './use-matching';

interface Props {
  comparison: Comparison;
  frame: TimeFrame;
  isPlanted: boolean;
  /** Cut to the topics that are shown. */
  lists: TopicList[];
  shown: number;
  mostShown: number;
  matches: Matches;
  chosen: TopicRef[];
  onChoose(this: void, choice: Choice): void;
}

export function TimelinesFigure({
  comparison,
  frame,
  isPlanted,
  lists,
  shown,
  mostShown,
  matches,
  chosen,
  onChoose,
}: Props): ReactNode {
  const text = useText(compareText);
  const language = useLanguage();
  const range = comparison.useState((state) => state.range);
  const { extent, precision } = frame;
  const bands = useMemo((): Band[] => {
    const clock = clockOf([extent[0], extent[1] - 1], precision);
    const plantedStories = new Set(
      lists[0].topics.map((_, rank) => matches.storyOf({ list: 'truth', rank })),
    );
    return lists.map((list) => ({
      ...list,
      topics: list.topics.map(({ label, start, end }, rank) => {
        const story = matches.storyOf({ list: list.key, rank });
        return {
          label,
          detail: detailOf(list, rank, precision, language),
          period: [startOfStep(clock, stepOf(clock, start)), startOfStep(clock, stepOf(clock, end) + 1)],
          story,
          solid: story !== undefined && (!isPlanted || plantedStories.has(story)),
        };
      }),
    }));
  }, [lists, matches, isPlanted, extent, precision, language]);
  const refOf = ({ list, rank }: Place): TopicRef => ({ list: lists[list].key, rank });
  const data = (): TableData => ({
    header: text.columns,
    rows: lists.flatMap(({ key, name, topics }) =>
      topics.map(({ label, start, end, size }, rank) => {
        const story = matches.storyOf({ list: key, rank });
        return [
          name,
          rank + 1,
          label,
          formatPeriod(start, end, precision, language),
          size,
          story === undefined ? '' : story + 1,
        ];
      }),
    ),
  });
  return (
    <div className="card compare-timelines">
      <Figure
        title={text.timelines}
        note={text.timelinesNote}
        hint={text.timelinesHint}
        data={data}
        controls={
          <ZoomButtons
            frame={frame}
            range={range}
            onRange={(zoomed) => comparison.useState.setState({ range: zoomed })}
          />
        }
      >
        <Slider
          label={text.shown}
          value={shown}
          least={1}
          most={mostShown}
          onChange={(count) => comparison.useState.setState({ shown: count })}
        />
        <ChartBox>
          {(width) => (
            <MatchedTimelines
              label={text.timelines}
              keys={text.keys}
              legend={isPlanted ? text.recovered : text.matched}
              width={width}
              bands={bands}
              range={range ?? extent}
              precision={precision}
              chosen={chosen.map(({ list, rank }) => ({
                list: lists.findIndex(({ key }) => key === list),
                rank,
              }))}
              onChoose={(first, second) => onChoose({ first: refOf(first), second: second && refOf(second) })}
            />
          )}
        </ChartBox>
      </Figure>
    </div>
  );
}
