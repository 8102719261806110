import { catalogue } from './catalogue';

export const leaveText = catalogue<string>(
  'Tags accepted for a second file are not saved with the project. Leave without downloading that table?',
  '別のファイルに採用したタグは、プロジェクトには保存されません。その表をダウンロードせずに移動しますか？',
);
