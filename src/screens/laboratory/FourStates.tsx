import { max, mean, min } from 'd3';
import type { ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { LineChart, type Line } from '../../charts/LineChart';
import { STATE_OVERLAPS, STATES, type State } from '../../engine/evaluation/synthetic/settings';
import type { Language } from '../../messages/catalogue';
import { laboratoryText } from '../../messages/laboratory';
import { useLanguage, useText } from '../../messages/use-text';
import {
  cancelStudy,
  redesign,
  runStudy,
  streamComparison,
  useLaboratory,
  type Study,
} from '../../state/laboratory';
import { goTo } from '../../state/route';
import { Button, IconButton } from '../../ui/Button';
import type { TableData } from '../../ui/DataTable';
import { NumberField } from '../../ui/fields';
import { Figure } from '../../ui/Figure';
import { RunStatus } from '../../ui/RunStatus';
import { Contenders } from '../compare/Contenders';
import { curveAxes, roundScore } from '../compare/curves';
import { nameContenders } from '../compare/lists';
import { StatePicture } from './StatePicker';

const MOST_SEEDS = 30;

/** Each method's mean and range over the streams of one state that have finished. */
function linesOf(study: Study | undefined, state: State, language: Language): Line[] {
  const trials = study?.trials.filter((trial) => trial.state === state) ?? [];
  if (!study || trials.length === 0) return [];
  return nameContenders(study.contenders, language).map(({ name, colour }, method) => ({
    label: name,
    colour,
    points: trials[0].curves[method].map(({ k }, at) => {
      const scores = trials.map(({ curves }) => curves[method][at].f);
      return {
        x: k,
        y: roundScore(mean(scores)!),
        low: roundScore(min(scores)!),
        high: roundScore(max(scores)!),
      };
    }),
  }));
}

function Panel({ state, lines }: { state: State; lines: Line[] }): ReactNode {
  const text = useText(laboratoryText);
  const topics = useLaboratory(({ design }) => design.topics);
  const { across, up } = curveAxes(topics, useLanguage());
  const title = `${text.state(state)} · ${text.states[state]}`;
  const look = (): void => {
    redesign(STATE_OVERLAPS[state]);
    goTo('laboratory');
  };
  return (
    <section className="stack tight" aria-label={title}>
      <div className="row">
        <StatePicture state={state} />
        <h3>{title}</h3>
        <IconButton icon="magnify" label={text.look} onPress={look} />
      </div>
      <ChartBox>
        {(width) => (
          <LineChart
            label={title}
            width={width}
            height={260}
            lines={lines}
            across={across}
            up={{ ...up, title: `${up.title} · ${text.state(state)}` }}
          />
        )}
      </ChartBox>
    </section>
  );
}

/** The paper's four-panel figure, with spread. */
export function FourStates(): ReactNode {
  const text = useText(laboratoryText);
  const language = useLanguage();
  const { study, studying, seeds } = useLaboratory();
  const panels = STATES.map((state) => ({ state, lines: linesOf(study, state, language) }));
  const finished = Math.floor((study?.trials.length ?? 0) / STATES.length);
  const data = (): TableData => ({
    header: text.columns,
    rows: panels.flatMap(({ state, lines }) =>
      lines.flatMap(({ label, points }) =>
        points.map(({ x, y, low, high }) => [state, label!, x, y, low!, high!]),
      ),
    ),
  });
  return (
    <>
      <Contenders comparison={streamComparison} />
      <div className="card stack four-states" aria-busy={studying.status === 'running'}>
        <div className="row study-controls">
          <NumberField
            label={text.seeds}
            value={seeds}
            least={1}
            most={MOST_SEEDS}
            step={1}
            onChange={(value = seeds) => useLaboratory.setState({ seeds: value })}
          />
          <Button look="primary" onPress={() => void runStudy()}>
            {text.run}
          </Button>
          <RunStatus run={studying} onCancel={cancelStudy} />
        </div>
        <Figure
          title={text.figure}
          note={finished > 0 ? text.figureNote(finished) : text.invitation}
          data={data}
        >
          <div className="panels">
            {panels.map((panel) => (
              <Panel key={panel.state} {...panel} />
            ))}
          </div>
        </Figure>
      </div>
    </>
  );
}
