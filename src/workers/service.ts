import type { Listener } from './notices';
import type { Workspace } from './workspace';

/** One request from the page. Pass it to `jobs.run`, and the job reports, streams and is cancelled with it. */
export interface Call<Event = never> extends Listener<Event> {
  signal: AbortSignal;
}

export type Methods = Record<string, (input: never, call: Call<unknown>) => unknown>;

/** The default export of `services/<name>.ts`. It is made once for a workspace, and keeps its state in a closure. */
export type Service<Own = Methods> = (workspace: Workspace) => Own;

export type Watch<Event = never> = Partial<Call<Event>>;

/** A service's methods, as the page calls them. */
export type Client<Own extends Service<unknown>> = {
  [Name in keyof ReturnType<Own>]: ReturnType<Own>[Name] extends (
    input: infer Input,
    call: infer Request,
  ) => infer Output
    ? (
        input: unknown extends Input ? void : Input,
        watch?: Request extends Call<infer Event> ? Watch<Event> : Watch,
      ) => Promise<Awaited<Output>>
    : never;
};
