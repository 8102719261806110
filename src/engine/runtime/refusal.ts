/** Something the user can put right. `src/messages/refusals` words each kind, with its cause and its cure. */
export interface Problem {
  kind: string;
}

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.kind);
    this.name = 'Refusal';
    this.problem = problem;
  }
}

/** A typed `throw` for one area's problems. */
export type Refuse<Kinds extends Problem> = (problem: Kinds) => never;

export function refuse(problem: Problem): never {
  throw new Refusal(problem);
}
