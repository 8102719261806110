import { expose } from 'comlink';
import { browserHost } from './browser-host';
import { notifying, type Notify } from './notices';
import type { Service } from './service';
import { Workspace } from './workspace';

export interface SessionRequest {
  id: number;
  service: string;
  method: string;
  input: unknown;
}

const MOST_THREADS = 8;

const services = import.meta.glob<Service>(['./services/*.ts', '!**/*.test.ts'], { import: 'default' });
const workspace = new Workspace(browserHost, Math.min(navigator.hardwareConcurrency, MOST_THREADS));
const running = new Map<number, AbortController>();

const api = {
  async call({ id, service, method, input }: SessionRequest, notify?: Notify): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const methods = workspace.use(await services[`./services/${service}.ts`]());
      const { signal } = controller;
      return await notifying(notify, (listener) => methods[method](input as never, { ...listener, signal }));
    } finally {
      running.delete(id);
    }
  },
  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type SessionApi = typeof api;

expose(api);
