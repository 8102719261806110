import { proxy, releaseProxy, type Remote } from 'comlink';
import type { Progress } from '../engine/runtime/task';

/** What long work tells its caller while it runs. */
export interface Listener<Event = never> {
  report(this: void, progress: Progress): void;
  emit(this: void, event: Event): void;
}

type Notice = { progress: Progress } | { event: unknown };
export type Notify = (notice: Notice) => unknown;

/** The caller's side: a callback that can be sent to another thread. */
export function notifyOf<Event>({ report, emit }: Partial<Listener<Event>>, signal?: AbortSignal): Notify {
  return proxy((notice: Notice) => {
    if (signal?.aborted) return;
    if ('progress' in notice) report?.(notice.progress);
    else emit?.(notice.event as Event);
  });
}

/** The working side. Notices travel on a channel of their own, so the result waits for the last of them. */
export async function notifying<Result>(
  notify: Notify | undefined,
  work: (listener: Listener<unknown>) => Result,
): Promise<Awaited<Result>> {
  let delivered: unknown;
  let open = true;
  const send = (notice: Notice): void => {
    if (open) delivered = notify?.(notice);
  };
  try {
    return await work({ report: (progress) => send({ progress }), emit: (event) => send({ event }) });
  } finally {
    open = false;
    await delivered;
    (notify as Remote<Notify> | undefined)?.[releaseProxy]();
  }
}
