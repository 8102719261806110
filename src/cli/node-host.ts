import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { HostProblem } from '../engine/runtime/problems';
import { Refusal } from '../engine/runtime/refusal';
import type { Host } from '../workers/pool';

/** The built dashboard, which lies beside the built command line. */
export const appFolder: URL = new URL('../app/', import.meta.url);

export const nodeHost: Host = {
  startThread() {
    const worker = new Worker(new URL('thread.js', import.meta.url));
    return {
      endpoint: nodeEndpoint(worker),
      onDeath(listener) {
        worker.on('error', (error: NodeJS.ErrnoException) =>
          listener(
            error.code === 'ERR_WORKER_OUT_OF_MEMORY'
              ? new Refusal({ kind: 'out-of-memory' } satisfies HostProblem)
              : error,
          ),
        );
      },
      terminate: () => void worker.terminate(),
    };
  },
  readAsset: (name) => readFile(new URL(`generated/${name}`, appFolder)),
};
