import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const SUFFIX = '.as.ts?kernel';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--importMemory'];
const PAGES_IN_4_GIB = '65536';
const SHARED_FLAGS = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', PAGES_IN_4_GIB];
const CACHE = 'node_modules/.cache/kernels';

/** The file and all that it imports. Every function is inlined, since a call spills the vector registers. */
function readSources(path: string, sources: Map<string, string> = new Map()): Map<string, string> {
  if (sources.has(path)) return sources;
  const text = readFileSync(path, 'utf8');
  sources.set(path, text.replace(/^(export )?function /gm, '@inline $&'));
  for (const [, name] of text.matchAll(/ from '(\..+)'/g))
    readSources(resolve(dirname(path), `${name}.ts`), sources);
  return sources;
}

async function compile(path: string, flags: string[], sources: Map<string, string>): Promise<Buffer> {
  const { main } = await import('assemblyscript/asc');
  let binary = Buffer.of();
  const { error } = await main([path, '--outFile', 'kernel.wasm', ...flags], {
    stderr: process.stderr,
    readFile: (name, folder) => sources.get(resolve(folder, name)) ?? null,
    writeFile: (_name, contents) => void (binary = Buffer.from(contents)),
  });
  if (error) throw error;
  return binary;
}

/**
 * `import bytes from './name.as.ts?kernel'` compiles an AssemblyScript file to WebAssembly.
 * The module imports its memory as `env.memory`; `?kernel-shared` declares that memory shared.
 */
export function kernels(): Plugin {
  return {
    name: 'assemblyscript-kernels',
    enforce: 'pre',
    async load(id) {
      if (!id.includes(SUFFIX)) return null;
      const [path, query] = id.split('?');
      const flags = query === 'kernel-shared' ? [...FLAGS, ...SHARED_FLAGS] : FLAGS;
      const sources = readSources(resolve(path));
      for (const source of sources.keys()) this.addWatchFile(source);
      const inputs = JSON.stringify([flags, ...sources.values()]);
      const cached = `${CACHE}/${createHash('sha256').update(inputs).digest('hex')}.wasm`;
      if (!existsSync(cached)) {
        mkdirSync(CACHE, { recursive: true });
        // Renamed into place, so that a build running beside this one never reads half a file.
        const draft = `${cached}.${process.pid}`;
        writeFileSync(draft, await compile(path, flags, sources));
        renameSync(draft, cached);
      }
      return {
        code: `export default Uint8Array.from(atob('${readFileSync(cached, 'base64')}'), (letter) => letter.charCodeAt(0));`,
        moduleType: 'js',
      };
    },
  };
}
