import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';

const SOURCE = 'src/workers/offline.worker.ts';

/** Writes `offline.js`, the service worker, with the list of everything that the build made. */
export function offline(): Plugin {
  return {
    name: 'offline',
    async writeBundle({ dir }) {
      const paths = readdirSync(dir!, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .toSorted();
      const version = paths
        .reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256'))
        .digest('hex');
      const files = paths.map((path) => relative(dir!, path).replaceAll('\\', '/'));
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      writeFileSync(
        join(dir!, 'offline.js'),
        `const BUILD = ${JSON.stringify({ version, files })};\n${code}`,
      );
    },
  };
}
