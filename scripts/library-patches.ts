import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

/** The path of a file beside a library's entry. The build stops if an update has moved it, or changed the given text. */
function fileWith(library: string, file: string, text: string): string {
  const path = normalizePath(fileURLToPath(new URL(file, import.meta.resolve(library))));
  if (readFileSync(path, 'utf8').includes(text)) return path;
  throw new Error(`${path} no longer holds ${text}. Update scripts/library-patches.ts.`);
}

/** The development server adds a version to a library's path. */
function pathOf(id: string): string {
  return id.split('?')[0];
}

export function patch(library: string, file: string, text: string, replacement: string): Plugin {
  const path = fileWith(library, file, text);
  return {
    name: `patch ${library}`,
    enforce: 'pre',
    transform: {
      filter: { code: text },
      handler: (code, id) => (pathOf(id) === path ? code.replace(text, replacement) : null),
    },
  };
}

/** Spares jschardet work that is useless or misleading here. It has no options for that. */
export function detectorPatches(): Plugin[] {
  const inPipeline = (text: string, replacement: string): Plugin =>
    patch('jschardet', 'pipeline/orchestrator.js', text, replacement);
  return [
    // Answers that we never take: the file's language, which unpacks 23 MB of models, and UTF-7 and its kin.
    inPipeline(
      "import { fillLanguages } from './language.js';",
      'const fillLanguages = (_bytes, results) => results;',
    ),
    inPipeline('detectEscapeEncoding(data)', 'null'),
    // Its UTF-8 scan has just seen every byte but those of a last, unfinished character.
    inPipeline(
      'detectAscii(data)',
      'utf8Valid && !utf8Precheck ? detectAscii(data.subarray(-EVIDENCE_CAP_BYTES)) : null',
    ),
    // Only a charset in the file's opening tag is the file's. Any other belongs to a cell's markup.
    inPipeline(
      'detectMarkupCharset(data)',
      'detectMarkupCharset(data.subarray(0, data[0] === 0x3c ? 64 : 0))',
    ),
    // Prose can begin like a file's signature: "BMW recalls" would be a bitmap.
    patch(
      'jschardet',
      'pipeline/magic.js',
      'of _MAGIC_NUMBERS',
      'of _MAGIC_NUMBERS.filter(([magic]) => /\\W/.test(String.fromCharCode(...magic)))',
    ),
    {
      // Its files name source maps that it doesn't ship, and Vite's own loader would warn of each.
      name: 'load jschardet',
      apply: 'serve',
      load: { filter: { id: /\/jschardet\/build\// }, handler: (id) => readFileSync(pathOf(id), 'utf8') },
    },
  ];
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
    apply: (_config, { mode }) => mode !== 'test',
    enforce: 'pre',
    resolveId: { filter: { id: /^jschardet$|\/decompress\.js$/ }, handler: (id) => paths[id] },
  };
}

/** The engine hands Lindera its bytes. Left in, its own fetch would ship a second 13 MB copy. */
export function oneDictionary(): Plugin {
  const ownCopy = "new URL('lindera_wasm_bg.wasm', import.meta.url)";
  return patch('lindera-wasm-ipadic', 'lindera_wasm.js', ownCopy, 'undefined');
}
