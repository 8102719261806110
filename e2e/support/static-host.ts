import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/team/tools/hibana';

/** A plain static host: a sub-path, and no headers of ours. `script` may answer a path with JavaScript of its own. */
export async function staticHost(script: (path: string) => string | undefined = () => undefined) {
  const files = sirv('dist/app');
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) : '/missing';
    const own = script(request.url);
    if (own === undefined) files(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' }).end(own);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
