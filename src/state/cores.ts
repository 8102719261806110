import { create } from 'zustand';
import type { CoresRequest, DrawnCores } from '../engine/hot-topics/sr/draw-cores.task';
import type { CoresService } from '../workers/services/cores';
import { standingSession } from '../workers/session';
import { IDLE, Runner, type Run } from './runner';

interface CoresState {
  run: Run;
  /** What was asked last, which may have failed. */
  request?: CoresRequest;
  /** The last success. It stays on screen when a later request fails. */
  shown?: { request: CoresRequest; result: DrawnCores };
}

/** A graph is no part of the open project, so it has a session of its own. */
const session = standingSession();

export const useCores = create<CoresState>(() => ({ run: IDLE }));

const runner = new Runner((run) => useCores.setState({ run }));

export function findCores(request: CoresRequest): Promise<void> {
  useCores.setState({ request });
  return runner.start(async (watch) => {
    const result = await session().service<CoresService>('cores').find(request, watch);
    useCores.setState({ shown: { request, result } });
  });
}

export function cancelCores(): void {
  runner.cancel();
}
