import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { ChartBox } from '../../charts/ChartBox';
import { WEIGHT_PLOT, WeightChart, weightBins } from '../../charts/WeightChart';
import { defaultTopicSettings, paperTau, type Threshold } from '../../engine/hot-topics/settings';
import type { LinkSurvey } from '../../engine/hot-topics/sr/survey-links.task';
import { commonText } from '../../messages/common';
import { srText } from '../../messages/sr-explained';
import { useText } from '../../messages/use-text';
import { projectService } from '../../state/project';
import { findTopics, useTopics } from '../../state/topics';
import { useQuery } from '../../state/use-query';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { Problem } from '../../ui/Problem';
import type { SrExplainedService } from '../../workers/services/sr-explained';
import './sr-explained.css';

/** Arrow keys come in bursts, and each rerun ends the last. */
const SETTLE_MS = 200;

function valueOf(threshold: Threshold, { automaticTau }: LinkSurvey): number {
  if (threshold.rule === 'auto') return automaticTau;
  return threshold.rule === 'number' ? threshold.value : paperTau(threshold);
}

function DraggableTau({ survey, width }: { survey: LinkSurvey; width: number }): ReactNode {
  const text = useText(srText);
  const threshold = useTopics(({ settings }) => settings.tau);
  const [moved, setMoved] = useState<{ value: number; isReleased: boolean }>();
  useEffect(() => {
    if (!moved?.isReleased) return undefined;
    const timer = setTimeout(() => {
      void findTopics({ tau: { rule: 'number', value: moved.value } });
      setMoved(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moved]);

  const step = 1 / (survey.links.length - 1);
  const tau = moved?.value ?? valueOf(threshold, survey);
  const { left, right, top, bottom } = WEIGHT_PLOT;
  return (
    <>
      <WeightChart survey={survey} tau={tau} width={width} />
      <Slider
        aria-label={text.tau}
        className="tau-slider"
        style={{ left, top, bottom, width: (width - left - right) * (1 - step) }}
        minValue={0}
        maxValue={1 - step}
        step={step}
        value={tau}
        onChange={(value) => setMoved({ value, isReleased: false })}
        onChangeEnd={(value) => setMoved({ value, isReleased: true })}
      >
        <SliderTrack className="tau-track">
          <SliderThumb className="tau-thumb" />
        </SliderTrack>
      </Slider>
    </>
  );
}

/** How many pairs of documents have each weight, with τ to drag across them. */
export function WeightFigure(): ReactNode {
  const text = useText(srText);
  const { loading } = useText(commonText);
  const timeUnit = useTopics(({ settings }) => settings.timeUnit);
  const isAutomatic = useTopics(({ settings }) => settings.tau.rule === 'auto');
  const { value: survey, error } = useQuery(
    useCallback(
      (signal) =>
        projectService<SrExplainedService>('sr-explained').survey(
          { ...defaultTopicSettings, timeUnit },
          { signal },
        ),
      [timeUnit],
    ),
  );
  const bins = useMemo(() => (survey ? weightBins(survey) : []), [survey]);
  if (error) return <Problem error={error} />;
  return (
    <div className="card">
      <Figure
        title={text.links}
        note={text.linksNote}
        hint={text.linksHint}
        controls={
          <Button isDisabled={isAutomatic} onPress={() => void findTopics({ tau: { rule: 'auto' } })}>
            {text.automatic}
          </Button>
        }
        data={() => ({
          header: [text.weight, text.pairs, text.shuffled],
          rows: bins.map(({ from, pairs, byChance }) => [from, Math.round(pairs), Math.round(byChance)]),
        })}
      >
        {survey ? (
          <ChartBox>{(width) => <DraggableTau survey={survey} width={width} />}</ChartBox>
        ) : (
          <p className="waiting-area" style={{ height: WEIGHT_PLOT.height }}>
            {loading}
          </p>
        )}
      </Figure>
    </div>
  );
}
