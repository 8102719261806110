import type { StorageProblem } from '../../engine/storage/problems';
import { catalogue } from '../catalogue';
import type { Wording } from '../wording';

const ENGLISH = { project: 'project', model: 'tagging model' };
const JAPANESE = { project: 'プロジェクト', model: 'タグ付けモデル' };

export default catalogue<Wording<StorageProblem>>(
  {
    'stored-file-foreign': ({ wanted, found }) => ({
      cause: found
        ? `This file is a ${ENGLISH[found]}, not a ${ENGLISH[wanted]}.`
        : `This file is not a Hibana ${ENGLISH[wanted]}.`,
      cure:
        found === 'model'
          ? 'Open it from the Tags screen.'
          : `Choose a ${ENGLISH[wanted]} that Hibana saved.`,
      flagCure: `Give a ${ENGLISH[wanted]} that Hibana saved.`,
    }),
    'stored-file-newer': ({ wanted, version }) => ({
      cause: `This ${ENGLISH[wanted]} was saved by a newer Hibana, in format ${version}.`,
      cure: 'Update Hibana to open it.',
    }),
    'stored-file-damaged': ({ wanted }) => ({
      cause: `This ${ENGLISH[wanted]} is damaged or incomplete.`,
      cure: 'Copy or save it again from where it came.',
    }),
    'changes-lost': () => ({
      cause: 'Hibana stopped unexpectedly before your latest changes were saved.',
      cure: 'Check your last corrections, and make them again if they are missing.',
    }),
    'project-missing': () => ({
      cause: 'This browser holds no such project.',
      cure: 'It may have been deleted, or saved in another browser. Open its project file instead.',
    }),
    'saving-failed': ({ isFull }) => ({
      cause: isFull
        ? 'Your work is not saved: the browser has no room left.'
        : 'Your work is not saved: the browser would not store it.',
      cure: isFull
        ? 'Download the project file, or delete other projects and try again.'
        : 'Download the project file to keep it.',
    }),
  },
  {
    'stored-file-foreign': ({ wanted, found }) => ({
      cause: found
        ? `このファイルは${JAPANESE[wanted]}ではなく${JAPANESE[found]}です。`
        : `このファイルはHibanaの${JAPANESE[wanted]}ではありません。`,
      cure:
        found === 'model'
          ? '「タグ」の画面から開いてください。'
          : `Hibanaで保存した${JAPANESE[wanted]}を選んでください。`,
    }),
    'stored-file-newer': ({ wanted, version }) => ({
      cause: `この${JAPANESE[wanted]}は新しい版のHibana（形式${version}）で保存されています。`,
      cure: 'Hibanaを更新してから開いてください。',
    }),
    'stored-file-damaged': ({ wanted }) => ({
      cause: `この${JAPANESE[wanted]}は壊れているか、途中で切れています。`,
      cure: '元の場所からもう一度コピーするか、保存し直してください。',
    }),
    'changes-lost': () => ({
      cause: '最新の変更を保存する前に、Hibanaが予期せず止まりました。',
      cure: '直前の修正を確認し、失われていればやり直してください。',
    }),
    'project-missing': () => ({
      cause: 'このブラウザにそのプロジェクトはありません。',
      cure: '削除されたか、別のブラウザに保存されています。プロジェクトファイルを開いてください。',
    }),
    'saving-failed': ({ isFull }) => ({
      cause: isFull
        ? 'ブラウザの空き容量がないため、作業は保存されていません。'
        : 'ブラウザが保存を受け付けないため、作業は保存されていません。',
      cure: isFull
        ? 'プロジェクトファイルをダウンロードするか、ほかのプロジェクトを削除してやり直してください。'
        : 'プロジェクトファイルをダウンロードして残してください。',
    }),
  },
);
