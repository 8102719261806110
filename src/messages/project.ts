import { catalogue, count, plural } from './catalogue';

export const projectText = catalogue(
  {
    menu: 'Project',
    saved: 'Saved',
    saving: 'Saving…',
    unsaved: 'Not saved',
    rename: 'Rename the project…',
    name: 'Project name',
    append: 'Add a newer file…',
    appendTo: 'Add to the open project',
    download: 'Download the project file',
    close: 'Close the project',
    retry: 'Try again',
    dismiss: 'Dismiss',
    confirmLeave: 'The open project could not be saved. Leave it, and lose its latest changes?',
    isCopy:
      'This project was changed or deleted in another tab. Your work here is now saved as a separate project, so neither is lost.',
    appended: (added: number, repeated: number) =>
      `${plural(added, 'document')} added${repeated > 0 ? `; ${count(repeated)} already there` : ''}.`,
    subset: (size: number, wholeSize: number) =>
      `Working on ${count(size)} of ${plural(wholeSize, 'document')}`,
    wholeCorpus: 'Back to all documents',
    tags: 'Tags',
    recent: 'Your projects',
    recentNote: 'Saved in this browser only.',
    delete: (name: string) => `Delete ${name}`,
    deleteTitle: 'Delete this project?',
    deleteNote: (name: string) =>
      `“${name}” and its corrections will be removed from this browser. This cannot be undone.`,
    confirmDelete: 'Delete',
  },
  {
    menu: 'プロジェクト',
    saved: '保存済み',
    saving: '保存中…',
    unsaved: '未保存',
    rename: 'プロジェクト名を変更…',
    name: 'プロジェクト名',
    append: '新しいファイルを追加…',
    appendTo: '開いているプロジェクトに追加',
    download: 'プロジェクトファイルをダウンロード',
    close: 'プロジェクトを閉じる',
    retry: 'やり直す',
    dismiss: '閉じる',
    confirmLeave: '開いているプロジェクトを保存できませんでした。最新の変更を捨てて移動しますか？',
    isCopy:
      'このプロジェクトは別のタブで変更または削除されました。どちらも失われないよう、ここでの作業は別のプロジェクトとして保存しています。',
    appended: (added, repeated) =>
      `${count(added)}件を追加しました${repeated > 0 ? `（${count(repeated)}件は登録済み）` : ''}。`,
    subset: (size, wholeSize) => `全${count(wholeSize)}件のうち${count(size)}件を対象にしています`,
    wholeCorpus: 'すべての文書に戻す',
    tags: 'タグ',
    recent: '保存したプロジェクト',
    recentNote: 'このブラウザの中だけに保存されています。',
    delete: (name) => `${name}を削除`,
    deleteTitle: 'このプロジェクトを削除しますか？',
    deleteNote: (name) => `「${name}」とその修正をこのブラウザから削除します。元には戻せません。`,
    confirmDelete: '削除',
  },
);
