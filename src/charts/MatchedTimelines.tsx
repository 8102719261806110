import { useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Precision } from '../engine/corpus/corpus';
import type { Place } from '../engine/evaluation/matching';
import type { TimeRange } from '../engine/summaries/series';
import { layOutBand, lanesTaken, type Placed, type Span } from './band-layout';
import { timeScale, type TimeScale } from './bars';
import { ChartTip } from './ChartBox';
import { fitText, textWidth } from './fit-text';
import { onActivate } from './keys';
import { TimeAxis } from './TimeAxis';
import './matched-timelines.css';

export interface BandTopic {
  label: string;
  /** Its rank, period and size, in words. */
  detail: string;
  period: TimeRange;
  /** The same for topics that match, and unset for one that matches none. */
  story?: number;
  /** Drawn pale unless set. */
  solid: boolean;
}

/** One method's topics, best first. */
export interface Band {
  name: string;
  colour: string;
  topics: BandTopic[];
}

interface Props {
  label: string;
  /** How to use the keyboard. */
  keys: string;
  legend: { solid: string; pale: string };
  width: number;
  bands: Band[];
  range: TimeRange;
  precision: Precision;
  chosen: Place[];
  onChoose(this: void, first: Place, second?: Place): void;
}

interface Mark extends Place, Span, Placed {
  topic: BandTopic;
  colour: string;
  /** Of the whole mark, and of its bar. */
  y: number;
  barY: number;
  /** Its label, cut to its room. */
  caption: string;
}

const AXIS_HEIGHT = 24;
const TITLE_HEIGHT = 28;
const LANE_HEIGHT = 9;
const BAR_HEIGHT = 6;
const BAND_GAP = 10;
const LEAST_BAR = 7;
const PALE = 0.35;
/** Where along their shared days stories are joined, so that simultaneous ones get lines of their own. */
const JOIN_PLACES = [0.5, 0.15, 0.85, 0.33, 0.67];
const SPARE_LANES = 17;

function layOut(bands: Band[], x: TimeScale, width: number): { tops: number[]; marks: Mark[][] } {
  const [start, end] = x.domain().map(Number);
  const tops = [AXIS_HEIGHT];
  const marks = bands.map(({ topics, colour }, list) => {
    const spans = topics.flatMap((topic, rank) => {
      if (topic.period[1] <= start || topic.period[0] >= end) return [];
      const from = Math.min(x(topic.period[0]), width - 1 - LEAST_BAR);
      const to = Math.max(x(topic.period[1]), from + LEAST_BAR);
      return { list, rank, topic, colour, from, to, labelWidth: textWidth(topic.label) + 1 };
    });
    const placed = layOutBand(spans, width, SPARE_LANES);
    const top = tops[list] + TITLE_HEIGHT;
    tops.push(top + lanesTaken(placed) * LANE_HEIGHT + BAND_GAP);
    return spans.map((span, at) => {
      const y = top + placed[at].lane * LANE_HEIGHT;
      return {
        ...span,
        ...placed[at],
        caption: fitText(span.topic.label, placed[at].labelRoom),
        y,
        barY: y + (placed[at].lanes - 1) * LANE_HEIGHT,
      };
    });
  });
  return { tops, marks };
}

/** Each topic with the nearest one above it that tells the same story. */
function joinsOf(marks: Mark[]): [upper: Mark, lower: Mark][] {
  const latest = new Map<number, Mark>();
  return marks.flatMap((mark): [Mark, Mark][] => {
    if (mark.topic.story === undefined) return [];
    const upper = latest.get(mark.topic.story);
    latest.set(mark.topic.story, mark);
    return upper ? [[upper, mark]] : [];
  });
}

/** Straight down where the two periods overlap. */
function Join({ upper, lower }: { upper: Mark; lower: Mark }): ReactNode {
  const [start, end] = [Math.max(upper.from, lower.from), Math.min(upper.to, lower.to)];
  const shared = start + (end - start) * JOIN_PLACES[lower.topic.story! % JOIN_PLACES.length];
  const [[x1, y1], [x2, y2]] = [upper, lower].map(({ from, to, barY }) => [
    Math.round(Math.max(from + 3, Math.min(to - 3, shared))) + 0.5,
    barY + BAR_HEIGHT / 2,
  ]);
  const path = `M${x1},${y1}C${x1},${(y1 + y2) / 2} ${x2},${(y1 + y2) / 2} ${x2},${y2}`;
  return (
    <>
      <path d={path} stroke="transparent" strokeWidth={9} />
      <path className="thread" d={path} stroke={lower.colour} />
      <circle cx={x1} cy={y1} r={upper.topic.solid ? 4.5 : 2} fill={upper.colour} />
      <circle cx={x2} cy={y2} r={lower.topic.solid ? 4.5 : 2} fill={lower.colour} />
    </>
  );
}

const keyOf = ({ list, rank }: Place): string => `${list}-${rank}`;

/** A band of topics for each method, under one time axis, with lines between the topics that match. */
export function MatchedTimelines(props: Props): ReactNode {
  const { label, keys, legend, width, bands, range, precision, chosen, onChoose } = props;
  const keysId = useId();
  const [pointedKey, setPointed] = useState<string>();
  const x = useMemo(() => timeScale(range, 1, width - 1), [range, width]);
  const { tops, marks } = useMemo(() => layOut(bands, x, width), [bands, x, width]);
  const all = marks.flat();
  const foot = tops[bands.length];

  const pointed = all.find((mark) => keyOf(mark) === pointedKey);
  const picked = all.filter((mark) => chosen.some((place) => keyOf(place) === keyOf(mark)));
  const lit = (pointed ?? picked[0])?.topic.story;
  const isLit = (mark: Mark): boolean => mark === pointed || (lit !== undefined && mark.topic.story === lit);
  const tabStop = picked[0] ?? all[0];

  const onKeyDown = (event: KeyboardEvent<SVGGElement>, mark: Mark): void => {
    const along = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const across = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!along && !across) return onActivate(event, () => onChoose(mark));
    event.preventDefault();
    const filled = marks.filter((band) => band.length > 0);
    const band = filled[filled.indexOf(marks[mark.list]) + (across ?? 0)] ?? [];
    const inTime = band.toSorted((a, b) => a.from - b.from);
    const next = along
      ? inTime[inTime.indexOf(mark) + along]
      : (band.find(isLit) ?? inTime.find(({ from }) => from >= mark.from) ?? inTime.at(-1));
    if (next)
      event.currentTarget
        .ownerSVGElement!.querySelector<SVGGElement>(`[data-place="${keyOf(next)}"]`)!
        .focus();
  };

  return (
    <div className="chart-box">
      <svg
        className="chart matched"
        width={width}
        height={foot + AXIS_HEIGHT + 22}
        role="group"
        aria-label={label}
        aria-describedby={keysId}
      >
        <desc id={keysId}>{keys}</desc>
        <TimeAxis x={x} y={1} precision={precision} />
        <TimeAxis x={x} y={foot} precision={precision} />
        <g aria-hidden="true">
          {joinsOf(all).map(([upper, lower]) => (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the keyboard reaches a pair through either of its topics
            <g
              key={keyOf(lower)}
              className="join"
              data-lit={isLit(lower)}
              onClick={() => onChoose(upper, lower)}
            >
              <Join upper={upper} lower={lower} />
            </g>
          ))}
        </g>
        {bands.map(({ name, colour }, list) => (
          <g key={list} role="group" aria-label={name}>
            <line className="rule" x1={0} x2={width} y1={tops[list]} y2={tops[list]} />
            <text className="strong halo" y={tops[list] + 19} aria-hidden="true">
              <tspan fill={colour}>■ </tspan>
              {fitText(name, width - 20, 'strong')}
            </text>
            {marks[list].map((mark) => {
              const { topic, from, to, y, barY, lanes, labelAt, labelRoom } = mark;
              return (
                <g
                  key={mark.rank}
                  className="band-topic"
                  role="button"
                  aria-label={`${topic.label}. ${topic.detail}`}
                  aria-pressed={picked.includes(mark)}
                  tabIndex={mark === tabStop ? 0 : -1}
                  data-place={keyOf(mark)}
                  data-lit={isLit(mark)}
                  data-solid={topic.solid}
                  onClick={() => onChoose(mark)}
                  onKeyDown={(event) => onKeyDown(event, mark)}
                  onMouseEnter={() => setPointed(keyOf(mark))}
                  onFocus={() => setPointed(keyOf(mark))}
                  onMouseLeave={() => setPointed(undefined)}
                  onBlur={() => setPointed(undefined)}
                >
                  <rect
                    className="backdrop"
                    x={labelAt - 4}
                    y={y - 1}
                    width={Math.max(to, labelAt + labelRoom) - labelAt + 8}
                    height={lanes * LANE_HEIGHT}
                    rx={4}
                  />
                  <rect
                    x={from}
                    y={barY}
                    width={to - from}
                    height={BAR_HEIGHT}
                    rx={BAR_HEIGHT / 2}
                    fill={colour}
                    opacity={topic.solid ? 1 : PALE}
                  />
                  {labelRoom > 0 && (
                    <text className="halo" x={labelAt} y={barY - 4}>
                      {mark.caption}
                    </text>
                  )}
                </g>
              );
            })}
          </g>
        ))}
        <g transform={`translate(1,${foot + AXIS_HEIGHT + 6})`} aria-hidden="true">
          {[legend.solid, legend.pale].map((entry, at) => (
            <g key={entry} transform={`translate(${at * (textWidth(legend.solid) + 40)},0)`}>
              <rect
                y={3}
                width={18}
                height={BAR_HEIGHT}
                rx={BAR_HEIGHT / 2}
                fill="var(--ink-soft)"
                opacity={at === 0 ? 1 : PALE}
              />
              <text x={24} y={10}>
                {entry}
              </text>
            </g>
          ))}
        </g>
      </svg>
      {pointed && (
        <ChartTip x={(pointed.from + pointed.to) / 2} y={pointed.y} width={width}>
          <strong>{pointed.topic.label}</strong>
          {pointed.topic.detail}
        </ChartTip>
      )}
    </div>
  );
}
