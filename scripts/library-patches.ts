import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

/** The path of a file beside a library's entry. The build stops if an update has moved it, or changed the given text. */
function fileWith(library: string, file: string, text: string): string {
  const path = normalizePath(fileURLToPath(new URL(file, import.meta.resolve(library))));
  if (readFileSync(path, 'utf8').includes(text)) return path;
  throw new Error(`${path} no longer holds ${text}. Update scripts/library-patches.ts.`);
}

export function patch(library: string, file: string, text: string, replacement: string): Plugin {
  const path = fileWith(library, file, text);
  return {
    name: `patch ${library}`,
    enforce: 'pre',
    transform: {
      filter: { code: text },
      handler: (code, id) => (id === path ? code.replace(text, replacement) : null),
    },
  };
}

/**
 * jschardet names each file's language as well as its encoding, and unpacks 23 MB of models to do so, even
 * for plain UTF-8. It has no option against that. We never read the language, and encodings come out the same.
 */
export function withoutLanguageGuess(): Plugin {
  return patch(
    'jschardet',
    'pipeline/orchestrator.js',
    "import { fillLanguages } from './language.js';",
    'const fillLanguages = (_bytes, results) => results;',
  );
}

/** For browsers jschardet ships one minified file, which can't be patched. They get its modules, minus Node's zlib. */
export function detectorModules(): Plugin {
  const forNode = '../runtime/decompress.js';
  fileWith('jschardet', 'models/models.bin.js', forNode);
  const paths: Record<string, string> = {
    jschardet: fileWith('jschardet', 'index.js', 'chardet'),
    [forNode]: fileWith('jschardet', 'runtime/decompress.browser.js', 'decompress'),
  };
  return {
    name: 'detector-modules',
    enforce: 'pre',
    resolveId: { filter: { id: /^jschardet$|\/decompress\.js$/ }, handler: (id) => paths[id] },
  };
}

/** The engine hands Lindera its bytes. Left in, its own fetch would ship a second 13 MB copy. */
export function oneDictionary(): Plugin {
  const ownCopy = "new URL('lindera_wasm_bg.wasm', import.meta.url)";
  return patch('lindera-wasm-ipadic', 'lindera_wasm.js', ownCopy, 'undefined');
}
