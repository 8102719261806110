import { useCallback, useState, type ReactNode } from 'react';
import { formatMeasure } from '../../charts/calendar-bins';
import { ChartBox } from '../../charts/ChartBox';
import { themeColour } from '../../charts/theme-colours';
import { fittedCounts, ThemeTimeChart } from '../../charts/ThemeTimeChart';
import type { TimeRange } from '../../engine/summaries/series';
import type { Theme, ThemeOverview } from '../../engine/themes/overview';
import { DISTINCTIVENESS, USUAL_DISTINCTIVENESS } from '../../engine/themes/relevance';
import { formatDate, formatPeriod } from '../../messages/dates';
import { themeText } from '../../messages/themes';
import { useLanguage, useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { hrefOf } from '../../state/route';
import { themesService } from '../../state/themes';
import { useTopics } from '../../state/topics';
import { Slider } from '../../ui/fields';
import { Figure } from '../../ui/Figure';
import { ThemeWords } from './ThemeWords';
import { useModelQuery } from './use-model-query';

interface Props {
  overview: ThemeOverview;
  theme: Theme;
  /** The bin whose documents are listed. */
  bin?: TimeRange;
  onBin(this: void, bin: TimeRange): void;
}

const MOST_TOPICS = 6;

function RelatedTopics({ id }: { id: number }): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const anyFound = useTopics((state) => state.run.status !== 'running' && state.topics.length > 0);
  const topics = useModelQuery(
    useCallback(async () => (anyFound ? themesService().topics(id) : []), [id, anyFound]),
  );
  if (!topics?.length) return null;
  return (
    <section className="stack tight">
      <h3>{text.topics}</h3>
      <ul className="theme-links">
        {topics.slice(0, MOST_TOPICS).map(({ id: topic, label, start, end }) => (
          <li key={topic}>
            <a href={hrefOf('topics', topic)} dir="auto">
              {label}
            </a>
            <span className="soft small">{formatPeriod(start, end, precision, language)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ThemeDetail(props: Props): ReactNode {
  const { overview, theme, bin, onBin } = props;
  const { summary } = useOpenProject();
  const text = useText(themeText);
  const language = useLanguage();
  const [distinctiveness, setDistinctiveness] = useState<number>(USUAL_DISTINCTIVENESS);
  const words = theme.words[Math.round(distinctiveness / DISTINCTIVENESS[1])];
  const place = overview.themes.indexOf(theme);
  const colour = themeColour(place);
  const { period, tags } = theme;
  const chart = { theme, overview, frame: summary };
  if (!period) return <h2>{text.empty}</h2>;
  return (
    <>
      <header className="stack tight">
        <p className="row soft small">
          <span className="swatch" style={{ background: colour }} />
          {text.place(place + 1)}
        </p>
        <h2 className="theme-name" dir="auto">
          {theme.label}
        </h2>
        <p className="soft">
          {text.facts(
            formatMeasure(theme.share, 'share'),
            formatPeriod(period.start, period.end, summary.precision, language),
          )}
        </p>
        <p>{text.coherence(theme.coherence)}</p>
      </header>
      <Figure
        level={3}
        title={text.time}
        subject={theme.label}
        note={text.timeNote}
        data={() => ({
          header: [text.from, text.words, text.fitted],
          rows: fittedCounts(chart).map((fitted, at) => [
            formatDate(overview.bins[at][0], summary.precision, language),
            theme.counts[at],
            Math.round(fitted),
          ]),
        })}
      >
        <ChartBox>
          {(width) => <ThemeTimeChart {...chart} colour={colour} width={width} bin={bin} onBin={onBin} />}
        </ChartBox>
      </Figure>
      <section className="stack tight">
        <h3>{text.words}</h3>
        <p className="soft small">{text.wordsNote}</p>
        <ThemeWords words={words} colour={colour} />
        <Slider
          label={text.ranking}
          value={distinctiveness}
          least={0}
          most={DISTINCTIVENESS.at(-1)!}
          step={DISTINCTIVENESS[1]}
          onChange={setDistinctiveness}
        />
      </section>
      {tags.length > 0 && (
        <section className="stack tight">
          <h3>{text.tags}</h3>
          <ul className="chips">
            {tags.map(({ name, count, total }) => (
              <li key={name} className="chip" dir="auto" title={text.uses(count, total)}>
                {name}
              </li>
            ))}
          </ul>
        </section>
      )}
      <RelatedTopics id={theme.id} />
    </>
  );
}
