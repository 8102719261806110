import { useEffect, useState } from 'react';

export interface Query<Value> {
  /** The latest answer, which is to an earlier question while `waiting`. */
  value?: Value;
  error?: unknown;
  waiting: boolean;
}

const SETTLE_MS = 120;

/** Await it before a costly question, so that quick ones are answered first and a moving brush asks nothing. */
export function settled(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}

type Ask<Value> = (signal: AbortSignal) => Promise<Value>;

/** Asks a worker whenever `ask` changes (so wrap it in `useCallback`). Only the newest answer is kept. */
export function useQuery<Value>(ask: Ask<Value>): Query<Value> {
  const [answer, setAnswer] = useState<{ to?: Ask<Value>; value?: Value; error?: unknown }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    ask(signal).then(
      (value) => signal.aborted || setAnswer({ to: ask, value }),
      (error: unknown) => signal.aborted || setAnswer({ to: ask, error }),
    );
    return () => controller.abort();
  }, [ask]);
  const waiting = answer.to !== ask;
  return { value: answer.value, error: waiting ? undefined : answer.error, waiting };
}
