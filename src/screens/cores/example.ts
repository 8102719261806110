import type { Language } from '../../messages/catalogue';

const JAPANESE = {
  flour: '小麦粉',
  butter: 'バター',
  sugar: '砂糖',
  egg: '卵',
  milk: '牛乳',
  vanilla: 'バニラ',
  cocoa: 'ココア',
  tomato: 'トマト',
  garlic: 'にんにく',
  basil: 'バジル',
  'olive oil': 'オリーブ油',
  pasta: 'パスタ',
  cheese: 'チーズ',
  'soy sauce': 'しょうゆ',
  mirin: 'みりん',
  dashi: 'だし',
  tofu: '豆腐',
  leek: 'ねぎ',
  rice: '米',
  ginger: 'しょうが',
  onion: '玉ねぎ',
  cumin: 'クミン',
  chilli: '唐辛子',
  turmeric: 'ターメリック',
  lentils: 'レンズ豆',
  lime: 'ライム',
  avocado: 'アボカド',
  coriander: 'パクチー',
  tortilla: 'トルティーヤ',
};

const RECIPES: (keyof typeof JAPANESE)[][] = [
  ['flour', 'butter', 'sugar', 'egg', 'milk', 'vanilla', 'cocoa'],
  ['flour', 'butter', 'sugar', 'egg', 'milk', 'vanilla'],
  ['flour', 'butter', 'sugar', 'egg', 'milk', 'cocoa'],
  ['flour', 'butter', 'sugar', 'egg', 'vanilla', 'cocoa'],
  ['soy sauce', 'mirin', 'dashi', 'leek', 'rice', 'egg', 'ginger'],
  ['soy sauce', 'mirin', 'dashi', 'tofu', 'leek', 'egg', 'ginger'],
  ['soy sauce', 'mirin', 'dashi', 'tofu', 'leek', 'rice'],
  ['onion', 'cumin', 'turmeric', 'lentils', 'ginger'],
  ['onion', 'cumin', 'chilli', 'turmeric', 'lentils', 'ginger'],
  ['tomato', 'garlic', 'basil', 'olive oil', 'pasta', 'cheese'],
  ['tomato', 'garlic', 'basil', 'olive oil', 'pasta', 'cheese', 'butter'],
  ['lime', 'avocado', 'coriander', 'tortilla', 'chilli'],
];

/** A made-up edge list: two ingredients are linked by the number of recipes that use both. */
export function exampleFile(name: string, language: Language): File {
  const weights = new Map<string, number>();
  for (const recipe of RECIPES) {
    const names = recipe.toSorted().map((food) => (language === 'ja' ? JAPANESE[food] : food));
    const pairs = names.flatMap((one, at) => names.slice(at + 1).map((other) => `${one},${other}`));
    for (const pair of pairs) weights.set(pair, (weights.get(pair) ?? 0) + 1);
  }
  return new File([['source,target,weight', ...weights].join('\n')], name);
}
