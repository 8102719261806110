/** A topic's period in pixels, and the width of its whole label. */
export interface Span {
  from: number;
  to: number;
  labelWidth: number;
}

export interface Placed {
  row: number;
  /** Where the label starts, and the room that it has: none for a topic that goes unnamed. */
  labelAt: number;
  labelRoom: number;
}

const GAP = 10;
const LEAST_LABEL = 60;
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
  const boxes = spans.map(({ from, to, labelWidth }, rank) => {
    const room = Math.max(to - from >= LEAST_LABEL ? to - from : 0, rank < named ? widest : 0);
    const labelRoom = Math.min(labelWidth, room, width);
    const labelAt = Math.min(from, width - labelRoom);
    return {
      left: labelAt,
      right: Math.max(to + 1, labelRoom && labelAt + labelRoom + GAP),
      labelAt,
      labelRoom,
    };
  });
  const rowEnds: number[] = [];
  const placed: Placed[] = [];
  for (const rank of [...boxes.keys()].toSorted((a, b) => boxes[a].left - boxes[b].left)) {
    const { left, right, labelAt, labelRoom } = boxes[rank];
    const free = rowEnds.findIndex((end) => end <= left);
    const row = free < 0 ? rowEnds.length : free;
    rowEnds[row] = right;
    placed[rank] = { row, labelAt, labelRoom };
  }
  return placed;
}

export function rowsTaken(placed: Placed[]): number {
  return placed.reduce((rows, { row }) => Math.max(rows, row + 1), 0);
}

/**
 * Stacks bars, each under its label, in rows so that nothing overlaps. Labels shorten, and then the lower ranks lose theirs,
 * until the rows are `wantedRows` or not many more than the bars alone need.
 */
export function layOutBand(spans: Span[], width: number, wantedRows: number): Placed[] {
  const tries = LABELLINGS.map(([widest, share]) => pack(spans, width, widest, share * spans.length));
  const allowed = Math.max(wantedRows, 1.5 * rowsTaken(tries.at(-1)!));
  return tries.find((placed) => rowsTaken(placed) <= allowed)!;
}
