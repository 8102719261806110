// Saito, Ueda, Kimura, Kazama and Sato's spectral relaxation, as given in section 2 of Higashino, Kumano,
// Kimura and Saito, "Extending SR-method for Extracting Hot Topics in Document Streams".
import { Heap } from '../../numbers/heap';
import type { SparseRows } from '../../numbers/sparse-rows';
import { eigenSolver } from './eigen-solver';
import { componentsOf, inOneComponent, takeLinks, wholeOf, type Part } from './parts';
import { sweep } from './sweep';

export interface Core {
  /** By falling eigenvector entry. */
  nodes: Uint32Array;
  /** The paper's G: the weight of the links that it took, over its size. */
  density: number;
  /** G(k) for the first `length` nodes of the ranking, or all that there are. Ask before the next core. */
  densities(length: number): number[];
}

/** A part that waits its turn. Until it has its `vector`, `value` is only an upper bound on its eigenvalue. */
interface Waiting {
  part: Part;
  value: number;
  vector?: Float32Array;
}

/** A part is rebuilt when this share of its links is taken. */
const MOST_TAKEN = 0.15;

function enqueueAll(queue: Heap<Waiting>, parts: Part[], bound: number): void {
  for (const part of parts) {
    const strongest = part.strengths.reduce((most, strength) => Math.max(most, strength));
    queue.push({ part, value: Math.min(bound, strongest) });
  }
}

/**
 * The cores of a symmetric network with positive weights, in the paper's order, until no link is left.
 * The network's leading eigenvector is that of one component, so only a component that loses links is solved again.
 */
export function* coresOf(links: SparseRows): Generator<Core> {
  const solve = eigenSolver(links);
  const queue = new Heap<Waiting>((a, b) => b.value - a.value || a.part.nodes[0] - b.part.nodes[0]);
  enqueueAll(queue, componentsOf(wholeOf(links)), Infinity);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { part, value, vector } = next;
    if (!vector) {
      queue.push({ part, ...solve(part) });
      continue;
    }
    const { ranking, densities, cut } = sweep(part, vector);
    // Taken links may have split the part, and a core must not join two pieces that tie.
    if (part.taken > 0 && !inOneComponent(part, ranking)) {
      enqueueAll(queue, componentsOf(part), value);
      continue;
    }
    const core = ranking.subarray(0, cut);
    yield {
      nodes: core.map((node) => part.nodes[node]),
      density: densities[cut - 1],
      densities: (length) => sweep(part, vector, length).densities.slice(0, length),
    };
    takeLinks(part, core);
    if (part.taken > MOST_TAKEN * part.links.values.length) enqueueAll(queue, componentsOf(part), value);
    else queue.push({ part, value });
  }
}
