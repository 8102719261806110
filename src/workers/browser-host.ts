import { browserThread } from './browser-thread';
import type { Host } from './pool';

// Relative to a built worker in assets/, so that the app works under any path.
const ASSET_FOLDER = import.meta.env.DEV ? '/generated/' : '../generated/';

export const browserHost: Host = {
  startThread: () =>
    browserThread(new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' })),
  async readAsset(name) {
    const response = await fetch(new URL(ASSET_FOLDER + name, self.location.href));
    if (!response.ok) throw new Error(`Could not load ${name} (${response.status})`);
    return new Uint8Array(await response.arrayBuffer());
  },
};
