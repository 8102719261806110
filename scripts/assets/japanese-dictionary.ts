import { readFile } from 'node:fs/promises';
import type { AssetPacker } from '../pack-assets.ts';

const analyser = new URL(import.meta.resolve('lindera-wasm-ipadic/lindera_wasm_bg.wasm'));

/** Lindera with IPADIC inside it. IPADIC's terms ask that its notice go with every copy. */
const packJapaneseDictionary: AssetPacker = async () => ({
  'japanese-dictionary.wasm': await readFile(analyser),
  'japanese-dictionary-notice.txt': await readFile(new URL('../notices/ipadic.txt', import.meta.url)),
});

export default packJapaneseDictionary;
