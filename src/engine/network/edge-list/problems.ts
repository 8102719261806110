import { refuse, type Refuse } from '../../runtime/refusal';

export type EdgeProblem =
  | { kind: 'edges-need-two-columns'; columns: string[] }
  | { kind: 'edge-weight-unusable'; row: number; column: string; value: string; least: number; most: number }
  | { kind: 'no-edges' };

export const refuseEdges: Refuse<EdgeProblem> = refuse;
