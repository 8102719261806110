import type { HostProblem } from '../engine/runtime/problems';
import { Refusal } from '../engine/runtime/refusal';
import type { RawThread } from './thread';

export function browserThread(worker: Worker): RawThread {
  return {
    endpoint: worker,
    onDeath(listener) {
      worker.addEventListener('error', (event) => {
        // Unhandled, the error would climb to the parent and take that worker for dead too.
        event.preventDefault();
        listener(new Refusal({ kind: 'worker-died' } satisfies HostProblem));
      });
    },
    terminate: () => worker.terminate(),
  };
}
