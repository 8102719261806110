import { offsetsOf, type SparseRows } from '../../numbers/sparse-rows';
import { sharedArray } from '../../runtime/shared-array';
import type { TermCounts } from '../model';
import { boundsOf, runOf } from './batches';
import { integersAt, type Machine } from './kernel';
import { CHUNK, CHUNK_COUNTS, ROW_HEADER, SLOTS, TOKEN, TOKEN_PLACE, TOKEN_THEME } from './layout';
import type { Seating } from './plan';

type Visit = (row: number, theme: number, count: number) => void;

/** Runs through the entries twice, to size the rows and then to fill them. */
function collect(rows: number, forEachEntry: (visit: Visit) => void): SparseRows {
  const lengths = new Uint32Array(rows);
  forEachEntry((row) => lengths[row]++);
  const offsets = offsetsOf(lengths);
  const indices = sharedArray(Uint32Array, offsets[rows]);
  const values = sharedArray(Float32Array, offsets[rows]);
  const next = offsets.slice();
  forEachEntry((row, theme, count) => {
    indices[next[row]] = theme;
    values[next[row]++] = count;
  });
  return { offsets, indices, values };
}

export function readTermCounts(machine: Machine, { plan, kinds }: Seating, kind: number): TermCounts {
  const { addresses, terms, beta } = kinds[kind];
  const { buffer } = machine.memory;
  const [floats, halves] = [new Float32Array(buffer), new Uint16Array(buffer)];
  const readDense = (term: number, row: number, visit: Visit): void => {
    for (let theme = 0; theme < plan.themes; theme++) {
      const count = floats[(row >>> 2) + theme] - beta;
      if (count > 0.5) visit(term, theme, Math.round(count));
    }
  };
  const readSparse = (term: number, row: number, visit: Visit): void => {
    for (let entry = 0; entry < halves[row >>> 1]; entry++) {
      const chunk = row + ROW_HEADER + (entry >> 3) * CHUNK;
      const theme = (halves[(chunk >>> 1) + (entry & 7)] >> 2) - 1;
      visit(term, theme, floats[((chunk + CHUNK_COUNTS) >>> 2) + (entry & 7)]);
    }
  };
  const read = plan.sparse ? readSparse : readDense;
  const counts = collect(terms, (visit) => addresses.forEach((row, term) => row && read(term, row, visit)));
  return { counts, totals: Float64Array.from(integersAt(machine, plan.totals[kind], plan.themes)), beta };
}

/** Documents by themes, counting the first `kinds` kinds of token. */
export function readDocumentCounts(machine: Machine, seating: Seating, kinds: number): SparseRows {
  const { plan, seats } = seating;
  const halves = new Uint16Array(machine.memory.buffer);
  const bounds = boundsOf(machine, plan);
  const tally = new Uint32Array(plan.themes * SLOTS);
  const used = new Uint32Array(tally.length + 1);
  return collect(seating.kinds[0].rows.offsets.length - 1, (visit) => {
    for (let batch = 0; batch < plan.batches; batch++) {
      let cells = 0;
      for (let block = 0; block < plan.parts.length; block++) {
        const run = runOf(plan, block, batch);
        for (let token = bounds[run], end = bounds[run + kinds]; token < end; token += TOKEN) {
          const theme = halves[(token + TOKEN_THEME) >>> 1] >> 2;
          const cell = theme * SLOTS + (halves[(token + TOKEN_PLACE) >>> 1] & (SLOTS - 1));
          used[cells] = cell;
          cells += Number(tally[cell]++ === 0);
        }
      }
      for (let at = 0; at < cells; at++) {
        const cell = used[at];
        visit(seats[batch * SLOTS + (cell % SLOTS)], (cell / SLOTS) | 0, tally[cell]);
        tally[cell] = 0;
      }
    }
  });
}
