import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { taskApi } from '../workers/pool';
import { nodeHost } from './node-host';

expose(taskApi(nodeHost), nodeEndpoint(parentPort!));
