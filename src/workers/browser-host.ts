import { refuseHost } from '../engine/runtime/problems';
import { browserThread } from './browser-thread';
import type { Host } from './pool';

// Relative to a built worker in assets/, so that the app works under any path.
const ASSET_FOLDER = import.meta.env.DEV ? '/generated/' : '../generated/';

export const browserHost: Host = {
  startThread: () =>
    browserThread(new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' })),
  async readAsset(name) {
    const response = await fetch(new URL(ASSET_FOLDER + name, self.location.href)).catch(() => undefined);
    if (!response?.ok) refuseHost({ kind: 'asset-unavailable', name });
    return new Uint8Array(await response.arrayBuffer());
  },
};
