import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { refuseHost } from '../engine/runtime/problems';
import { CONTENT_SECURITY_POLICY, isolationHeaders } from './headers';
import { appFolder } from './node-host';

const LOOPBACK = '127.0.0.1';
// Browsers store projects by address, so the usual port must not change between runs.
const USUAL_PORT = 8787;

/** Serves the files that the built folder holds at the start, and nothing else. */
export async function serveDashboard(port: number = USUAL_PORT): Promise<string> {
  const files = sirv(fileURLToPath(appFolder), {
    etag: true,
    setHeaders(response) {
      for (const [name, value] of Object.entries(isolationHeaders)) response.setHeader(name, value);
      response.setHeader('Content-Security-Policy', `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`);
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer(files).listen(port, LOOPBACK);
  await once(server, 'listening').catch(() => refuseHost({ kind: 'port-unavailable', port }));
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
