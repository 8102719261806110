import type { Problem } from '../engine/runtime/refusal';

export interface Explanation {
  cause: string;
  cure: string;
  /** The cure on the command line, where it differs by naming a flag. */
  flagCure?: string;
}

/** Words for each kind of one area's problems. */
export type Wording<Kinds extends Problem> = {
  [Kind in Kinds['kind']]: (problem: Extract<Kinds, { kind: Kind }>) => Explanation;
};
