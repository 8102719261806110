import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Host } from '../workers/pool';

/** The built dashboard, which lies beside the built command line. */
export const appFolder: URL = new URL('../app/', import.meta.url);

export const nodeHost: Host = {
  startThread() {
    const worker = new Worker(new URL('thread.js', import.meta.url));
    return {
      endpoint: nodeEndpoint(worker),
      onDeath: (listener) => void worker.on('error', listener),
      terminate: () => void worker.terminate(),
    };
  },
  readAsset: (name) => readFile(new URL(`generated/${name}`, appFolder)),
};
