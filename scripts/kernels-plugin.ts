import type { Plugin } from 'vite';

const SUFFIX = '.as.ts?kernel';
const PAGES_IN_4_GIB = '65536';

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
      const flags = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--importMemory'];
      if (query === 'kernel-shared') {
        flags.push('--enable', 'threads', '--sharedMemory', '--maximumMemory', PAGES_IN_4_GIB);
      }
      const { main } = await import('assemblyscript/asc');
      let binary = '';
      const { error } = await main([path, '--outFile', 'kernel.wasm', ...flags], {
        stderr: process.stderr,
        writeFile: (_name, contents) => void (binary = Buffer.from(contents).toString('base64')),
      });
      if (error) this.error(error);
      this.addWatchFile(path);
      return {
        code: `export default Uint8Array.from(atob('${binary}'), (letter) => letter.charCodeAt(0));`,
        moduleType: 'js',
      };
    },
  };
}
