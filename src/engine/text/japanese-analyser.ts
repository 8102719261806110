import { initSync, TokenizerBuilder, type Tokenizer } from 'lindera-wasm-ipadic';
import { once } from '../memo';
import type { Context } from '../runtime/task';

/** A morpheme, with its place in UTF-16 units and its IPADIC part of speech, widest class first. */
export interface Morpheme {
  text: string;
  start: number;
  end: number;
  tags: string[];
}

/** Handing a morpheme to JavaScript costs more than finding it, so the commonest useless kinds stay behind. */
const UNWANTED =
  `助詞,格助詞,一般 助詞,格助詞,連語 助詞,格助詞,引用 助詞,連体化 助詞,係助詞 助詞,接続助詞 助詞,副助詞
助詞,並立助詞 助詞,終助詞 助詞,副詞化 助動詞 動詞,自立 動詞,非自立 動詞,接尾 形容詞,自立 連体詞 接続詞 副詞,一般
名詞,非自立,一般 名詞,非自立,副詞可能 名詞,非自立,助動詞語幹 名詞,代名詞,一般`.split(/\s/);

const loadTokenizer = once(async ({ readAsset }: Pick<Context, 'readAsset'>): Promise<Tokenizer> => {
  initSync({ module: await WebAssembly.compile(await readAsset('japanese-dictionary.wasm')) });
  const builder = new TokenizerBuilder();
  builder.setDictionary('embedded://ipadic');
  builder.appendTokenFilter('japanese_stop_tags', { tags: UNWANTED });
  return builder.build();
});

function analyse(lindera: Tokenizer, run: string): Morpheme[] {
  let unit = 0;
  let byte = 0;
  return lindera.tokenize(run).map((token: Map<string, never>): Morpheme => {
    for (const goal: number = token.get('byte_start')!; byte < goal; unit++) {
      const code = run.charCodeAt(unit);
      byte += code < 0x80 ? 1 : code < 0x800 || (code & 0xf800) === 0xd800 ? 2 : 3;
    }
    const text: string = token.get('text')!;
    return { text, start: unit, end: unit + text.length, tags: token.get('details')! };
  });
}

/** Lindera (Kudo, Yamamoto and Matsumoto 2004, as in MeCab). A thread loads it once, unless that fails. */
export async function loadAnalyser(
  context: Pick<Context, 'readAsset'>,
): Promise<(run: string) => Morpheme[]> {
  const lindera = await loadTokenizer(context);
  return (run) => analyse(lindera, run);
}
