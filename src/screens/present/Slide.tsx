import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { seriesColour } from '../../charts/colours';
import { SlideTimeline } from '../../charts/SlideTimeline';
import { topicRow } from '../../charts/topic-rows';
import type { ShownSummary } from '../../engine/project/topics-view';
import { topicText } from '../../messages/topics';
import { describeUnusual } from '../../messages/unusual';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { useTopics } from '../../state/topics';
import { TopicGraph, useTopicGraph } from '../topics/TopicGraph';

const GRAPH_HEIGHT = 290;
const TIMELINE_HEIGHT = 150;

export function Slide({ topic }: { topic: ShownSummary }): ReactNode {
  const text = useText(topicText);
  const language = useLanguage();
  const { summary } = useOpenProject();
  const timeUnit = useTopics(({ settings }) => settings.timeUnit);
  const { id, terms } = topic;
  const colour = seriesColour(topic.colour);
  const { graph } = useTopicGraph(topic);
  return (
    <>
      <div className="slide-body">
        <div aria-live="polite">
          <div key={id} className="stack slide-arriving">
            <div className="stack tight">
              <h1 dir="auto">{topic.label}</h1>
              <p className="soft">{topicRow({ topic, colour }, summary.precision, language).detail}</p>
              <p className="slide-unusual">{describeUnusual(topic, summary, timeUnit, language)}</p>
            </div>
            <blockquote dir="auto" style={{ borderColor: colour }}>
              {topic.headline}
            </blockquote>
            {topic.note && (
              <p className="topic-note" dir="auto">
                {topic.note}
              </p>
            )}
          </div>
        </div>
        <div className="slide-graph" style={{ opacity: graph ? 1 : 0 }}>
          <TopicGraph graph={graph} terms={terms} height={GRAPH_HEIGHT} />
          <p className="soft small">{text.graphNote}</p>
        </div>
      </div>
      <ChartBox>
        {(width) => (
          <SlideTimeline
            frame={summary}
            series={topic.series}
            colour={colour}
            width={width}
            height={TIMELINE_HEIGHT}
          />
        )}
      </ChartBox>
    </>
  );
}
