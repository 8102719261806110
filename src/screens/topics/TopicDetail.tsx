import { memo, type ComponentType, type ReactNode } from 'react';
import type { TopicNode } from '../../charts/topic-rows';
import { zoomRange } from '../../charts/zoom-range';
import type { TimeRange } from '../../engine/summaries/series';
import type { TopicSummary } from '../../engine/summaries/topic-summary';
import { commonText } from '../../messages/common';
import { correctionText } from '../../messages/corrections';
import { formatPeriod } from '../../messages/dates';
import { topicText } from '../../messages/topics';
import { describeUnusual } from '../../messages/unusual';
import { useLanguage, useText } from '../../messages/use-text';
import { exploreTopic } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { read } from '../../state/reader';
import { hrefOf } from '../../state/route';
import { setRange, useTopics } from '../../state/topics';
import { Button, IconButton } from '../../ui/Button';
import { TopicActions } from '../corrections/TopicActions';
import { WordChips } from '../corrections/WordChips';
import { TopicDocuments } from './TopicDocuments';
import { TopicGraphFigure } from './TopicGraphFigure';

// What other screens know of a topic, such as its themes.
const asides = import.meta.glob<ComponentType<{ topic: TopicSummary }>>('../*/TopicAside.tsx', {
  eager: true,
  import: 'default',
});

const PERIOD_MARGIN = 2;

interface Props {
  node: TopicNode;
  /** Lists only this bin's documents. */
  bin?: TimeRange;
  onClearBin(this: void): void;
}

function Detail({ node, bin, onClearBin }: Props): ReactNode {
  const { topic, parent } = node;
  const { id, terms } = topic;
  const { summary } = useOpenProject();
  const { precision } = summary;
  const timeUnit = useTopics(({ settings }) => settings.timeUnit);
  const text = useText(topicText);
  const common = useText(commonText);
  const corrections = useText(correctionText);
  const language = useLanguage();
  // It moves up when a bin is chosen. The key lets it keep its rows meanwhile.
  const list = <TopicDocuments key="documents" topic={topic} bin={bin} onClearBin={onClearBin} />;
  return (
    <>
      <header className="stack tight">
        <p className="row soft small">
          <span className="swatch" style={{ background: node.colour }} />
          {parent ? (
            <span>
              {text.partOf}{' '}
              <a href={hrefOf('topics', parent.topic.id)} dir="auto">
                {parent.topic.label}
              </a>
            </span>
          ) : (
            text.rank(node.rank!)
          )}
        </p>
        <h2 className="topic-name" dir="auto">
          {topic.label}
        </h2>
        {topic.foundAs && <p className="soft small">{corrections.foundAs(topic.foundAs)}</p>}
        <div className="row">
          <p className="soft">
            {formatPeriod(topic.start, topic.end, precision, language)} · {common.documents(topic.size)}
          </p>
          <IconButton
            icon="magnify"
            label={text.zoomToTopic}
            onPress={() => setRange(zoomRange(summary, [topic.start, topic.end + 1], PERIOD_MARGIN))}
          />
        </div>
        <p className="topic-unusual">{describeUnusual(topic, summary, timeUnit, language)}</p>
        {topic.note && (
          <p className="topic-note" dir="auto">
            {topic.note}
          </p>
        )}
        <TopicActions topic={topic} />
      </header>
      {bin && list}
      <button
        type="button"
        className="topic-headline"
        style={{ borderColor: node.colour }}
        onClick={() => read({ documents: Uint32Array.of(topic.central), position: 0, terms })}
      >
        <span className="soft small">{text.typical}</span>
        <span dir="auto">{topic.headline}</span>
      </button>
      <section className="stack tight">
        <h3>{text.words}</h3>
        <WordChips words={topic.words} />
      </section>
      <TopicGraphFigure topic={topic} />
      {!bin && list}
      <div>
        <Button onPress={() => void exploreTopic(id)}>{text.breakDown}</Button>
      </div>
      {Object.entries(asides).map(([path, Aside]) => (
        <Aside key={path} topic={topic} />
      ))}
    </>
  );
}

export const TopicDetail = memo(Detail);
