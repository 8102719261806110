import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { Timeline } from '../charts/Timeline';
import { topicRow, topicTree, topRows, unfold, type TopicNode } from '../charts/topic-rows';
import { ignore } from '../engine/runtime/task';
import type { ReportData } from '../engine/report/report-data';
import type { TimeRange } from '../engine/summaries/series';
import { describeCorpus } from '../messages/corpus';
import { reportText } from '../messages/report';
import { topicText } from '../messages/topics';
import { useLanguage, useText } from '../messages/use-text';
import { reveal } from '../screens/topics/reveal';
import { TopicTimeline } from '../screens/topics/TopicTimeline';
import { Button } from '../ui/Button';
import { ComparisonSection } from './ComparisonSection';
import { Conditions } from './Conditions';
import { ThemesSection } from './ThemesSection';
import { TopicCard } from './TopicCard';
import '../screens/topics/topics.css';

/** Scaled down by `report.css`, it fits both A4 and Letter. */
const PRINT_WIDTH = 820;
const ROWS_A_BLOCK = 10;

/** Paper can't be clicked: every topic is unfolded and written out, in blocks that no page break cuts. */
function OnPaper({ data, tree }: { data: ReportData; tree: Map<string, TopicNode> }): ReactNode {
  const text = useText(topicText);
  const { details } = useText(reportText);
  const language = useLanguage();
  const rows = unfold(topRows(tree), new Set(tree.keys()), () => true);
  const items = rows.map(({ node, depth }) => ({
    ...topicRow(node, data.summary.precision, language),
    depth,
  }));
  const blocks = Array.from({ length: Math.ceil(items.length / ROWS_A_BLOCK) }, (_, at) =>
    items.slice(at * ROWS_A_BLOCK, (at + 1) * ROWS_A_BLOCK),
  );
  return (
    <div className="on-paper">
      <h2>{text.timeline}</h2>
      <p className="soft small">{text.timelineNote}</p>
      {blocks.map((block) => (
        <Timeline
          key={block[0].id}
          label={text.timeline}
          width={PRINT_WIDTH}
          frame={data.summary}
          items={block}
          onSelect={ignore}
        />
      ))}
      <h2 className="report-chapter">{details}</h2>
      {rows.map(({ node: { topic } }) => (
        <TopicCard key={topic.id} topic={data.topics.find(({ id }) => id === topic.id)!} data={data} />
      ))}
    </div>
  );
}

export function Report({ data }: { data: ReportData }): ReactNode {
  const text = useText(reportText);
  const topics = useText(topicText);
  const language = useLanguage();
  const tree = useMemo(() => topicTree(data.topics), [data]);
  const [range, setRange] = useState<TimeRange>();
  const [chosenId, setChosenId] = useState(topRows(tree)[0]?.topic.id);
  const detail = useRef<HTMLElement>(null);
  const onSelect = useCallback((id: string) => {
    setChosenId(id);
    reveal(detail.current);
  }, []);
  const chosen = data.topics.find(({ id }) => id === chosenId);
  return (
    <main className="screen stack report">
      <div className="row apart">
        <div>
          <h1 dir="auto">{data.name}</h1>
          <p className="soft">
            {describeCorpus(data.summary, language)} · {text.lead(data.topics.length, data.topicCount)}
          </p>
        </div>
        <Button onPress={() => print()}>{text.print}</Button>
      </div>
      {data.topicCount === 0 && <p>{topics.nothingFound}</p>}
      <div className="topics-layout on-screen">
        <TopicTimeline
          frame={data.summary}
          tree={tree}
          brushed={range}
          onRange={setRange}
          selection={chosen}
          onSelect={onSelect}
        />
        {chosen && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
          <section ref={detail} className="card topic-detail" aria-label={topics.chosen} tabIndex={0}>
            <TopicCard topic={chosen} data={data} />
          </section>
        )}
      </div>
      <OnPaper data={data} tree={tree} />
      <ComparisonSection methods={data.comparison} printWidth={PRINT_WIDTH} />
      {data.themes && <ThemesSection themes={data.themes} frame={data.summary} printWidth={PRINT_WIDTH} />}
      <Conditions data={data} />
    </main>
  );
}
