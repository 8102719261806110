import { catalogue } from './catalogue';

export const screenNames = {
  topics: catalogue<string>('Hot topics', '話題'),
  explore: catalogue<string>('Explore', '探索'),
  compare: catalogue<string>('Compare', '比較'),
  themes: catalogue<string>('Themes', 'テーマ'),
  tags: catalogue<string>('Tags', 'タグ'),
  laboratory: catalogue<string>('Laboratory', '実験室'),
  cores: catalogue<string>('Graph cores', 'グラフのコア'),
};
