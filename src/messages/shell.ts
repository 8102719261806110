import { catalogue } from './catalogue';

export const shellText = catalogue(
  {
    home: 'Hibana: open another file',
    screens: 'Screens',
    moreScreens: 'More screens',
    otherLanguage: '日本語',
    toDark: 'Switch to dark colours',
    toLight: 'Switch to light colours',
    dropAnywhere: 'Drop to open',
    screenFailed: 'This screen could not be shown. Reload the page to try again.',
  },
  {
    home: 'Hibana：別のファイルを開く',
    screens: '画面',
    moreScreens: 'ほかの画面',
    otherLanguage: 'English',
    toDark: '暗い配色にする',
    toLight: '明るい配色にする',
    dropAnywhere: 'ドロップして開く',
    screenFailed: 'この画面を表示できませんでした。ページを再読み込みしてください。',
  },
);
