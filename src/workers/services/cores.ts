import drawCores, { type CoresRequest, type DrawnCores } from '../../engine/hot-topics/sr/draw-cores.task';
import type { Call } from '../service';
import type { Workspace } from '../workspace';

interface Cores {
  find(request: CoresRequest, call: Call): Promise<DrawnCores>;
}

export default function coresService({ jobs }: Workspace): Cores {
  return { find: (request, call) => jobs.run(drawCores, request, call) };
}

export type CoresService = typeof coresService;
