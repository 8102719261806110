import { area, curveBasis, sum } from 'd3';
import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { TimeFrame } from '../engine/summaries/corpus-summary';
import type { ThemeStream } from '../engine/themes/overview';
import { formatDate, formatPeriod } from '../messages/dates';
import type { Language } from '../messages/catalogue';
import { themeText } from '../messages/themes';
import { useLanguage, useText } from '../messages/use-text';
import { timeScale } from './bars';
import { formatMeasure, type Measure } from './calendar-bins';
import { ChartTip } from './ChartBox';
import { textWidth } from './fit-text';
import { LABEL_HEIGHT, placeLabel, stackStream, type Slice } from './stream-layout';
import { themeColour } from './theme-colours';
import { keyHeight, ThemeKey } from './ThemeKey';
import { TimeAxis } from './TimeAxis';

interface Props {
  overview: ThemeStream;
  frame: Pick<TimeFrame, 'extent' | 'precision'>;
  measure: Measure;
  width: number;
  /** The id of the theme to outline. */
  chosen?: number;
  onChoose?(this: void, id: number): void;
}

const AXIS_HEIGHT = 32;

/** The numbers behind the stream: a row for each bin, a column for each theme. */
export function streamData(
  { overview: { themes, bins }, frame, measure }: Pick<Props, 'overview' | 'frame' | 'measure'>,
  language: Language,
): { header: string[]; rows: (string | number)[][] } {
  return {
    header: [themeText[language].from, ...themes.map(({ label }) => label)],
    rows: bins.map(([start], bin) => {
      const whole = measure === 'share' ? sum(themes, ({ counts }) => counts[bin]) || 1 : 1;
      return [
        formatDate(start, frame.precision, language),
        ...themes.map(({ counts }) => counts[bin] / whole),
      ];
    }),
  };
}

/** As many of the label's words as fit inside the band; failing all, its number. */
function BandLabel({ band, label, place }: { band: Slice[]; label: string; place: number }): ReactNode {
  const words = label.split(', ');
  const names = words.map((_, dropped) => words.slice(0, words.length - dropped).join(', '));
  for (const name of [...names, String(place + 1)]) {
    const found = placeLabel(band, textWidth(name) + 4);
    if (!found) continue;
    const transform = `translate(${found.x.toFixed(1)},${found.y.toFixed(1)}) rotate(${found.angle})`;
    return (
      <text transform={transform} y={4} textAnchor="middle" style={{ fill: 'var(--ink)' }}>
        {name}
      </text>
    );
  }
  return null;
}

/** Themes over time, a band each, above their key. Put it in a `ChartBox`. */
export function StreamGraph({ overview, frame, measure, width, chosen, onChoose }: Props): ReactNode {
  const text = useText(themeText);
  const language = useLanguage();
  const [pointed, setPointed] = useState<{ place: number; bin: number; x: number; y: number }>();
  const { themes, bins } = overview;
  const height = width < 500 ? 340 : 440;
  const wholeHeight = height + AXIS_HEIGHT + keyHeight(themes.length, width);
  const x = useMemo(() => timeScale(frame.extent, 0, width), [frame, width]);
  const { paths, labels } = useMemo(() => {
    const bands = stackStream(
      themes.map(({ counts }) => counts),
      bins,
      measure,
      x,
      height,
    );
    const outline = area<Slice>(
      (slice) => slice.x,
      (slice) => slice.low,
      (slice) => slice.high,
    )
      .curve(curveBasis)
      .digits(1);
    return {
      paths: bands.map((band) => outline(band) ?? ''),
      labels: bands.map((band, place) =>
        band.some(({ low, high }) => high - low >= LABEL_HEIGHT) ? (
          <BandLabel key={place} band={band} label={themes[place].label} place={place} />
        ) : null,
      ),
    };
  }, [themes, bins, measure, x, height]);

  const pointAt = (place: number, event: MouseEvent<SVGPathElement>): NonNullable<typeof pointed> => {
    const { left, top } = event.currentTarget.ownerSVGElement!.getBoundingClientRect();
    const time = +x.invert(event.clientX - left);
    const bin = bins.findLastIndex(([start]) => start <= time);
    return { place, bin, x: event.clientX - left, y: event.clientY - top };
  };
  const outlined = [themes.findIndex(({ id }) => id === chosen), pointed?.place ?? -1];
  const theme = pointed && themes[pointed.place];

  return (
    <>
      <svg
        className="chart stream"
        width={width}
        height={wholeHeight}
        viewBox={`0 0 ${width} ${wholeHeight}`}
        role="group"
        aria-label={text.overTime}
      >
        <g stroke="var(--card)" strokeWidth={themes.length > 60 ? 0 : 0.6} cursor={onChoose && 'pointer'}>
          {themes.map(({ id }, place) => (
            <path
              key={id}
              d={paths[place]}
              style={{ fill: themeColour(place) }}
              onMouseMove={(event) => setPointed(pointAt(place, event))}
              onMouseLeave={() => setPointed(undefined)}
              onClick={() => onChoose?.(id)}
            />
          ))}
        </g>
        <g pointerEvents="none" aria-hidden="true">
          {outlined.map((place, at) => (
            <path
              key={at}
              d={paths[place]}
              fill="none"
              stroke="var(--ink)"
              strokeWidth={at === 0 ? 1.25 : 0.6}
            />
          ))}
          {labels}
        </g>
        <TimeAxis x={x} y={height} precision={frame.precision} />
        <ThemeKey
          themes={themes}
          precision={frame.precision}
          width={width}
          top={height + AXIS_HEIGHT}
          chosen={chosen}
          onChoose={onChoose}
        />
      </svg>
      {theme && (
        <ChartTip x={pointed.x} y={pointed.y} width={width}>
          <strong>{theme.label}</strong>
          {text.shareIn(
            formatMeasure(
              theme.counts[pointed.bin] / (sum(themes, ({ counts }) => counts[pointed.bin]) || 1),
              'share',
            ),
            formatPeriod(bins[pointed.bin][0], bins[pointed.bin][1] - 1, frame.precision, language),
          )}
        </ChartTip>
      )}
    </>
  );
}
