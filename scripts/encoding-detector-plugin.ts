import type { Plugin } from 'vite';

/**
 * jschardet names each file's language as well as its encoding, and unpacks 23 MB of models to do so, even
 * for plain UTF-8. We never read the language, so the build drops that last step. Encodings come out the same.
 */
export function encodingDetector(): Plugin {
  return {
    name: 'encoding-detector',
    enforce: 'pre',
    load: {
      filter: { id: /\/jschardet\/build\/pipeline\/language\.js$/ },
      handler: () => 'export const fillLanguages = (_bytes, results) => results;',
    },
  };
}
