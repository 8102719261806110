import {
  memo,
  useCallback,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import type { TimelineSelection } from '../../charts/Timeline';
import { isActiveIn, topicTree, topRows } from '../../charts/topic-rows';
import { METHODS } from '../../engine/hot-topics/detector-list';
import type { TimeRange } from '../../engine/summaries/series';
import { describeCorpus } from '../../messages/corpus';
import { correctionText } from '../../messages/corrections';
import { methodText } from '../../messages/methods';
import { topicText } from '../../messages/topics';
import { useLanguage, useText } from '../../messages/use-text';
import { NO_FILTER, useExplore } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { goTo, useRoute } from '../../state/route';
import { cancelTopics, ensureTopics, findTopics, setRange, useTopics } from '../../state/topics';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segments } from '../../ui/fields';
import { RunStatus } from '../../ui/RunStatus';
import { CorrectionsDrawer } from '../corrections/CorrectionsDrawer';
import { UndoButtons } from '../corrections/UndoButtons';
import { Placeholder } from './Placeholder';
import { reveal, revealRow } from './reveal';
import { TopicDetail } from './TopicDetail';
import { TopicSettingsFields } from './TopicSettingsFields';
import { TopicTimeline } from './TopicTimeline';
import './topics.css';

const CANDIDATES = 10;

function explorePeriod(range: TimeRange): void {
  useExplore.setState({ filter: { ...NO_FILTER, range }, topic: undefined, splitBy: undefined });
  goTo('explore');
}

const Heading = memo(function Heading({ onCorrections }: { onCorrections(this: void): void }): ReactNode {
  const corrections = useText(correctionText);
  const correctionCount = useTopics(({ log }) => log.length);
  const { name, summary } = useOpenProject();
  const text = useText(topicText);
  const methods = useText(methodText);
  const language = useLanguage();
  const settings = useTopics((state) => state.settings);
  const tau = useTopics((state) => state.tau);
  const [inSettings, setInSettings] = useState(false);
  return (
    <div className="row apart">
      <div>
        <h1 dir="auto">{name}</h1>
        <p className="soft">{describeCorpus(summary, language)}</p>
      </div>
      <div className="row">
        <div className="row method-choice">
          <span className="soft" aria-hidden="true">
            {text.method}
          </span>
          <Segments
            label={text.method}
            value={settings.method}
            choices={METHODS.map((value) => ({ value, label: methods[value]?.name ?? value }))}
            onChange={(method) => void findTopics({ method })}
          />
        </div>
        <UndoButtons />
        <Button onPress={onCorrections}>{corrections.withCount(correctionCount)}</Button>
        <Button icon="settings" onPress={() => setInSettings(true)}>
          {text.settings}
        </Button>
      </div>
      {inSettings && (
        <Dialog drawer title={text.settings} onClose={() => setInSettings(false)}>
          <TopicSettingsFields
            settings={settings}
            tau={tau}
            onChange={(changes) => void findTopics(changes)}
          />
        </Dialog>
      )}
    </div>
  );
});

function Status(): ReactNode {
  const text = useText(topicText);
  const run = useTopics((state) => state.run);
  const isEmpty = useTopics((state) => state.topics.length === 0 && state.settings.count === undefined);
  if (run.status !== 'done' || !isEmpty)
    return <RunStatus run={run} onCancel={cancelTopics} onRetry={() => void findTopics()} />;
  return (
    <div className="run-status">
      <span role="status">{text.nothingFound}</span>
      <Button onPress={() => void findTopics({ count: CANDIDATES })}>{text.showStrongest}</Button>
    </div>
  );
}

export default function TopicsScreen(): ReactNode {
  const text = useText(topicText);
  const latest = useTopics((state) => state.topics);
  // Drawn in the background, a slice at a time.
  const topics = useDeferredValue(latest);
  const status = useTopics((state) => state.run.status);
  const corrections = useText(correctionText);
  const goneCount = useTopics(({ log }) => log.filter(({ isOrphan }) => isOrphan).length);
  const [inCorrections, setInCorrections] = useState(false);
  const { summary } = useOpenProject();
  const range = useTopics((state) => state.range);
  const restingRange = useDeferredValue(range);
  const chosenId = useRoute((route) => route.item);
  const [clicked, setClicked] = useState<TimelineSelection>();
  const detail = useRef<HTMLElement>(null);
  useEffect(() => {
    if (status === 'idle') ensureTopics();
  }, [status]);

  const tree = useMemo(() => topicTree(topics), [topics]);
  const tops = useMemo(() => topRows(tree), [tree]);
  const node =
    tree.get(chosenId ?? '') ?? tops.find(({ topic }) => !topic.hidden && isActiveIn(topic, restingRange));
  const selection = node && (clicked?.id === node.topic.id ? clicked : { id: node.topic.id });
  const onSelect = useCallback((id: string, bin?: TimeRange) => {
    setClicked({ id, bin });
    goTo('topics', id);
    reveal(detail.current);
  }, []);
  const onClearBin = useCallback(() => setClicked(undefined), []);
  const onCorrections = useCallback(() => setInCorrections(true), []);
  const linkedId = node?.topic.id === chosenId && clicked?.id !== chosenId ? chosenId : undefined;
  useEffect(() => {
    // The rows are drawn once their chart knows its width.
    if (linkedId !== undefined) requestAnimationFrame(() => revealRow(detail.current));
  }, [linkedId]);
  const isBusy = status === 'running' || status === 'idle' || topics !== latest;
  const isWaiting = isBusy && topics.length === 0;

  return (
    <div className="screen stack" aria-busy={isBusy}>
      <Heading onCorrections={onCorrections} />
      <Status />
      {goneCount > 0 && (
        <div className="run-status">
          <span role="status">{corrections.goneCount(goneCount)}</span>
          <Button onPress={onCorrections}>{corrections.review}</Button>
        </div>
      )}
      {inCorrections && <CorrectionsDrawer onClose={() => setInCorrections(false)} />}
      <div className={topics.length > 0 || isWaiting ? 'topics-layout' : 'topics-layout alone'}>
        <TopicTimeline
          frame={summary}
          brushed={range}
          onRange={setRange}
          tree={tree}
          selection={selection}
          onSelect={onSelect}
        >
          {isWaiting && <Placeholder rows={10} />}
          {range && <Button onPress={() => explorePeriod(range)}>{text.wordsOfPeriod}</Button>}
        </TopicTimeline>
        {isWaiting && (
          <div className="card">
            <Placeholder rows={6} />
          </div>
        )}
        {node && (
          <section ref={detail} className="card stack topic-detail" aria-label={text.chosen}>
            <TopicDetail node={node} bin={selection?.bin} onClearBin={onClearBin} />
          </section>
        )}
      </div>
    </div>
  );
}
