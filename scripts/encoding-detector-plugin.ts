import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const modules = new URL('.', import.meta.resolve('jschardet'));

/**
 * jschardet names each file's language as well as its encoding, and unpacks 23 MB of models to do so, even
 * for plain UTF-8. We never read the language, so the build drops that last step. Encodings come out the same.
 */
export function encodingDetector(): Plugin {
  return {
    name: 'encoding-detector',
    enforce: 'pre',
    // For browsers it ships one minified file, so they get the separate modules too, minus Node's zlib.
    resolveId: {
      filter: { id: /^jschardet$|^\.\.\/runtime\/decompress\.js$/ },
      handler(id, _, { ssr }) {
        if (ssr) return null;
        return fileURLToPath(
          new URL(id === 'jschardet' ? 'index.js' : 'runtime/decompress.browser.js', modules),
        );
      },
    },
    load: {
      filter: { id: /\/jschardet\/build\/pipeline\/language\.js$/ },
      handler: () => 'export const fillLanguages = (_bytes, results) => results;',
    },
  };
}
