import { memo, useState, type ComponentProps, type ReactNode } from 'react';
import type { Measure } from '../../charts/calendar-bins';
import { ChartBox } from '../../charts/ChartBox';
import { Timeline, timelineData } from '../../charts/Timeline';
import { VolumeChart } from '../../charts/VolumeChart';
import type { TimeRange } from '../../engine/summaries/series';
import { chartText } from '../../messages/charts';
import { topicText } from '../../messages/topics';
import { useText } from '../../messages/use-text';
import { Segments } from '../../ui/fields';
import { Figure } from '../../ui/Figure';

interface Props extends Omit<ComponentProps<typeof Timeline>, 'label' | 'width' | 'measure'> {
  title: string;
  note?: string;
  controls: ReactNode;
  /** Where the brush is now. The rows' `range` may lag behind it. */
  brushed?: TimeRange;
  onRange(this: void, range?: TimeRange): void;
}

const MeasureChoice = memo(function MeasureChoice(props: {
  value: Measure;
  onChange(this: void, measure: Measure): void;
}): ReactNode {
  const text = useText(topicText);
  return (
    <Segments<Measure>
      {...props}
      label={text.measure}
      choices={[
        { value: 'count', label: text.counts },
        { value: 'share', label: text.shares },
      ]}
    />
  );
});

/** Rows of bars, as counts or shares, under a chart of all documents on which a period is brushed. */
export function TimelineFigure({ title, note, controls, brushed, ...rows }: Props): ReactNode {
  const { from } = useText(chartText);
  const [measure, setMeasure] = useState<Measure>('count');
  const { frame, items, onRange } = rows;
  return (
    <Figure
      title={title}
      note={note}
      data={() => timelineData({ ...rows, measure }, from)}
      controls={
        <>
          {controls}
          {(items.length > 0 || brushed) && <MeasureChoice value={measure} onChange={setMeasure} />}
        </>
      }
    >
      <ChartBox>
        {(width) => (
          <>
            <VolumeChart
              frame={frame}
              width={width}
              brushing={{ range: brushed, onRange }}
              isAlone={items.length === 0}
            />
            {items.length > 0 && <Timeline {...rows} label={title} width={width} measure={measure} />}
          </>
        )}
      </ChartBox>
    </Figure>
  );
}
