import { expect, it } from 'vitest';
import { inlineContext } from '../../testing/context';
import { shownWords, termsOf } from '../../testing/terms';
import { wordSpans } from './spans';

it.each([
  [
    '新型コロナウイルス感染症の緊急事態宣言が東京都で再発令された。',
    '新型コロナウイルス感染症 緊急事態宣言 東京都 再発令',
  ],
  ['私はそれについて調べることができるため、田中さんにご連絡しました', '田中 連絡'],
  ['2019年10月の台風19号で福島第一原発が3日停止した', '台風19号 福島第一原発 停止'],
  ['新しいiPhoneを😀店舗で𠮷野家の🎉ReactとWi-Fiの設定', 'iPhone 店舗 𠮷野家 React Wi-Fi 設定'],
  ['詳細はhttps://example.com/a?b=1を参照、＠taroまで', '詳細 参照'],
])('finds the nouns of %s', async (text, words) => {
  expect(shownWords(await termsOf([text]))).toEqual([words]);
});

it('matches across widths, and shows and marks the original', async () => {
  const text = 'そのｻｰﾊﾞｰのＡＰＩが落ちた';
  const terms = await termsOf([text, text, 'サーバとapiです']);
  expect(shownWords(terms)[2]).toMatch(/^ｻｰﾊﾞｰ (ＡＰＩ|api)$/);
  const spansOf = await wordSpans(terms, inlineContext());
  expect(spansOf(text).map(({ start, end }) => text.slice(start, end))).toEqual(['ｻｰﾊﾞｰ', 'ＡＰＩ']);
});

it('reads English, Japanese and Chinese in one corpus', async () => {
  const terms = await termsOf([
    'The storms came',
    '給与明細の発行について',
    '给与这个问题我们学习中文',
    '給与明細',
  ]);
  const [english, japanese, chinese, kanji] = shownWords(terms);
  expect([english, japanese, kanji]).toEqual(['storms came', '給与明細 発行', '給与明細']);
  expect(chinese).toContain('问题 学习 中文');
});

it('is not taken for the language of a corpus with a face in it', async () => {
  expect((await termsOf(['no idea ¯\\_(ツ)_/¯'])).settings.japanese).toBe(false);
});

it('follows the user’s phrases, synonyms and ignored words', async () => {
  const settings = { phrases: ['進撃の巨人'], synonyms: [['パソコン', 'PC']], ignored: ['感想'] };
  expect(shownWords(await termsOf(['進撃の巨人の感想をＰＣで書く'], settings))).toEqual([
    '進撃の巨人 パソコン',
  ]);
});
