import type { ReactNode } from 'react';
import { seriesColour } from '../charts/colours';
import { topicRow } from '../charts/topic-rows';
import type { ReportData, ReportTopic } from '../engine/report/report-data';
import { formatDate } from '../messages/dates';
import { reportText } from '../messages/report';
import { describeUnusual } from '../messages/unusual';
import { useLanguage, useText } from '../messages/use-text';
import { Marked } from '../ui/Marked';

export function TopicCard({
  topic,
  data: { summary, settings },
}: {
  topic: ReportTopic;
  data: ReportData;
}): ReactNode {
  const text = useText(reportText);
  const language = useLanguage();
  const colour = seriesColour(topic.colour);
  return (
    <article className="stack tight report-topic">
      <div className="stack tight">
        <h2 className="topic-name" dir="auto">
          <span className="swatch" style={{ background: colour }} /> {topic.label}
        </h2>
        <p className="soft">{topicRow({ topic, colour }, summary.precision, language).detail}</p>
        <p className="topic-unusual">{describeUnusual(topic, summary, settings.timeUnit, language)}</p>
        {topic.note && (
          <p className="topic-note" dir="auto">
            {topic.note}
          </p>
        )}
        <ul className="chips">
          {topic.words.map((word) => (
            <li key={word} className="chip" dir="auto">
              {word}
            </li>
          ))}
        </ul>
      </div>
      <div className="stack tight">
        {topic.examples.length > 0 && <h3>{text.examples}</h3>}
        {topic.examples.map(({ time, title, text: body }, at) => (
          <blockquote key={at}>
            <span className="soft small">{formatDate(time, summary.precision, language)}</span>
            <p dir="auto">
              <strong>
                <Marked {...title} />
              </strong>{' '}
              <Marked {...body} />
            </p>
          </blockquote>
        ))}
      </div>
    </article>
  );
}
