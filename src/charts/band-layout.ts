/** A topic's period in pixels, and the width of its whole label. */
export interface Span {
  from: number;
  to: number;
  labelWidth: number;
}

export interface Placed {
  /** The lanes that it takes, from the top: its bar lies in the last, under its label. */
  lane: number;
  lanes: number;
  /** Where the label starts, and the room that it has: none for a topic that goes unnamed. */
  labelAt: number;
  labelRoom: number;
}

const GAP = 10;
const LANES_WITH_LABEL = 3;
/** Tried in turn: the widest label on a short bar, and the share of the topics, best first, that get one. */
const LABELLINGS = [
  [220, 1],
  [160, 1],
  [120, 1],
  [96, 1],
  [96, 0.75],
  [96, 0.5],
  [96, 0.25],
  [96, 0.1],
  [0, 0],
];

function pack(spans: Span[], width: number, widest: number, named: number): Placed[] {
  const placed = spans.map(({ from, to, labelWidth }, rank): Placed => {
    const labelRoom = rank < named ? Math.min(labelWidth, Math.max(to - from, widest), width) : 0;
    return {
      lane: 0,
      lanes: labelRoom > 0 ? LANES_WITH_LABEL : 1,
      labelAt: Math.min(from, width - labelRoom),
      labelRoom,
    };
  });
  const ends: number[] = [];
  for (const rank of [...spans.keys()].toSorted((a, b) => placed[a].labelAt - placed[b].labelAt)) {
    const { lanes, labelAt, labelRoom } = placed[rank];
    let lane = 0;
    for (let at = 0; at < lane + lanes; at++) if (ends[at] > labelAt) lane = at + 1;
    const end = Math.max(spans[rank].to + 1, labelRoom && labelAt + labelRoom + GAP);
    for (let at = lane; at < lane + lanes; at++) ends[at] = end;
    placed[rank].lane = lane;
  }
  return placed;
}

export function lanesTaken(placed: Placed[]): number {
  return placed.reduce((most, { lane, lanes }) => Math.max(most, lane + lanes), 0);
}

/**
 * Stacks bars in lanes so that nothing overlaps. Labels shorten, and then the lower ranks lose theirs,
 * until they add at most `spareLanes` to what the bars alone need.
 */
export function layOutBand(spans: Span[], width: number, spareLanes: number): Placed[] {
  const tries = LABELLINGS.map(([widest, share]) => pack(spans, width, widest, share * spans.length));
  const allowed = lanesTaken(tries.at(-1)!) + spareLanes;
  const placed = tries.find((tried) => lanesTaken(tried) <= allowed)!;
  // A label that was cut short takes what room is left before its next neighbour.
  return placed.map((own, rank) => {
    if (own.labelRoom === 0) return own;
    const limit = placed
      .filter(
        ({ lane, lanes, labelAt }) =>
          labelAt > own.labelAt && lane < own.lane + own.lanes && own.lane < lane + lanes,
      )
      .reduce((nearest, { labelAt }) => Math.min(nearest, labelAt - GAP), width);
    return {
      ...own,
      labelRoom: Math.max(own.labelRoom, Math.min(spans[rank].labelWidth, limit - own.labelAt)),
    };
  });
}
