import { useEffect, type ReactNode } from 'react';
import { seriesColour } from '../../charts/colours';
import { topicRow } from '../../charts/topic-rows';
import { srText } from '../../messages/sr-explained';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { goTo, hrefOf, useRoute } from '../../state/route';
import { cancelTopics, ensureTopics, findTopics, useTopics } from '../../state/topics';
import { Button } from '../../ui/Button';
import { RunStatus } from '../../ui/RunStatus';
import { CoreList } from '../cores/CoreList';
import { DensityFigure } from './DensityFigure';
import { WeightFigure } from './WeightFigure';

function Steps(): ReactNode {
  const text = useText(srText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const topics = useTopics((state) => state.topics);
  const run = useTopics((state) => state.run);
  const id = useRoute((route) => route.item);
  const rank = Math.max(
    topics.findIndex((topic) => topic.id === id),
    0,
  );
  useEffect(ensureTopics, []);
  return (
    <div className="cores-layout" aria-busy={run.status === 'running'}>
      <div className="stack">
        <WeightFigure />
        <DensityFigure topic={topics.at(rank)} colour={seriesColour(topics.at(rank)?.colour ?? 0)} />
      </div>
      <section className="card stack tight">
        <h2>{text.repeat}</h2>
        <p className="soft small">{text.repeatNote}</p>
        <RunStatus run={run} onCancel={cancelTopics} onRetry={() => void findTopics()} />
        <CoreList
          cores={topics.map((topic) => {
            const { label, detail, colour } = topicRow(
              { topic, colour: seriesColour(topic.colour) },
              precision,
              language,
            );
            return { name: label, facts: detail, colour };
          })}
          chosen={rank}
          onChoose={(chosen) => goTo('sr-explained', topics[chosen].id, true)}
        />
      </section>
    </div>
  );
}

export default function SrExplainedScreen(): ReactNode {
  const text = useText(srText);
  const isSr = useTopics(({ settings }) => settings.method === 'sr');
  const id = useRoute((route) => route.item);
  return (
    <div className="screen stack">
      <div className="row apart">
        <div>
          <h1>{text.title}</h1>
          <p className="soft">{text.lead}</p>
        </div>
        <a href={hrefOf('topics', id)}>{text.back}</a>
      </div>
      {isSr ? (
        <Steps />
      ) : (
        <p>
          <Button look="primary" onPress={() => void findTopics({ method: 'sr' })}>
            {text.useSr}
          </Button>
        </p>
      )}
    </div>
  );
}
