import {
  MOST_BYTES,
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_DEPTH,
  MOST_FIELD_BYTES,
  MOST_ROWS,
} from '../../engine/corpus/limits';
import type { InputProblem } from '../../engine/corpus/problems';
import { catalogue, count } from '../catalogue';
import { listed } from '../listed';
import type { Wording } from '../wording';

const GIBIBYTES = MOST_BYTES / 2 ** 30;
const FIELD_MEGABYTES = MOST_FIELD_BYTES / 1e6;

export default catalogue<Wording<InputProblem>>(
  {
    'empty-file': ({ file }) => ({
      cause: `${file} is empty.`,
      cure: 'Export it again, and check that it has rows.',
    }),
    'binary-file': ({ file }) => ({
      cause: `${file} is a binary file of a kind that Hibana does not read.`,
      cure: 'Save it as CSV, XLSX (without a password), JSON or plain text.',
    }),
    'damaged-file': ({ file, format }) => ({
      cause: `${file} begins as ${format} but is damaged or cut short.`,
      cure: 'Export or download it again.',
    }),
    'stored-file': ({ file, isProject }) => ({
      cause: `${file} is a saved Hibana ${isProject ? 'project' : 'tagging model'}, not a file of documents.`,
      cure: isProject ? 'Drop it on the dashboard by itself.' : 'Choose the documents to be tagged instead.',
      flagCure: isProject
        ? 'Open it in the dashboard, and export its table.'
        : 'Give it to hibana tag with --model.',
    }),
    'no-rows': ({ file }) => ({
      cause: `${file} holds no documents.`,
      cure: 'Choose a file with one row, record or feed item for each document.',
    }),
    'path-unreadable': ({ path, missing }) => ({
      cause: missing ? `There is no file or folder at ${path}.` : `${path} cannot be opened.`,
      cure: missing ? 'Check the path.' : 'Check that you are allowed to read it.',
    }),
    'no-files': () => ({
      cause: 'The folder or archive is empty.',
      cure: 'Choose one that holds tables, or text files with dates in their names.',
    }),
    'unknown-encoding': ({ encoding }) => ({
      cause: `“${encoding}” is not a known encoding.`,
      cure: 'Choose one such as utf-8, shift_jis or windows-1252.',
    }),
    'unknown-sheet': ({ sheet, sheets }) => ({
      cause: `The workbook has no sheet “${sheet}”.`,
      cure: `Choose one of ${listed(sheets, 'en')}.`,
    }),
    'unknown-column': ({ column, columns }) => ({
      cause: `There is no column “${column}”.`,
      cure: `Choose one of ${listed(columns, 'en')}.`,
    }),
    'no-date-column': ({ columns }) => ({
      cause: `No date column was found among ${listed(columns, 'en')}.`,
      cure: 'Choose the column with the dates, or add one with dates such as 2024-01-31.',
      flagCure: 'Name it with --date-column, or add one with dates such as 2024-01-31.',
    }),
    'no-text-column': ({ columns }) => ({
      cause: `No text column was found among ${listed(columns, 'en')}.`,
      cure: 'Choose the column with the texts.',
      flagCure: 'Name it with --text-column.',
    }),
    'date-order-unclear': ({ column, example }) => ({
      cause: `In the column “${column}”, day and month cannot be told apart: ${example} reads either way.`,
      cure: 'Say which comes first.',
      flagCure: 'Add --date-order dmy for day first, mdy for month first, or ymd for year first.',
    }),
    'date-order-mixed': ({ column, dayFirst, monthFirst }) => ({
      cause: `The column “${column}” has dates with the day first (${dayFirst}) and with the month first (${monthFirst}).`,
      cure: 'Write them all one way, or say which comes first: dates that do not fit are then left out.',
      flagCure: 'Write them all one way, or add --date-order dmy or mdy to leave out those that do not fit.',
    }),
    'no-usable-rows': ({ dateColumn }) => ({
      cause: `No row has both a text and a usable date in the column “${dateColumn}”.`,
      cure: 'Choose other columns, or write the dates as 2024-01-31.',
      flagCure: 'Name other columns with --date-column and --text-column, or write the dates as 2024-01-31.',
    }),
    'too-many-rows': () => ({
      cause: `There are more documents than the limit of ${count(MOST_ROWS)}.`,
      cure: 'Split the data, for example by year.',
    }),
    'too-many-cells': () => ({
      cause: `The table is larger than the limit of ${count(MOST_COLUMNS)} columns or ${count(MOST_CELLS)} cells.`,
      cure: 'Remove the columns that you do not need.',
    }),
    'too-many-bytes': () => ({
      cause: `The input is larger than the limit of ${GIBIBYTES} GiB after unpacking.`,
      cure: 'Split it, or remove the columns that you do not need.',
    }),
    'field-too-long': ({ file, row }) => ({
      cause: `Row ${count(row)} of ${file} has a field longer than the limit of ${FIELD_MEGABYTES} MB.`,
      cure: 'Split that text, or close the quotation mark if one was left open there.',
    }),
    'nested-too-deep': ({ file }) => ({
      cause: `${file} is nested deeper than the limit of ${MOST_DEPTH} levels.`,
      cure: 'Export it as a flat list of records.',
    }),
  },
  {
    'empty-file': ({ file }) => ({
      cause: `${file} は空です。`,
      cure: '書き出し直して、行が入っていることを確かめてください。',
    }),
    'binary-file': ({ file }) => ({
      cause: `${file} はHibanaでは読めない種類のバイナリファイルです。`,
      cure: 'CSV、XLSX（パスワードなし）、JSON、テキストのいずれかで保存してください。',
    }),
    'damaged-file': ({ file, format }) => ({
      cause: `${file} は ${format} 形式のようですが、壊れているか途中で切れています。`,
      cure: '書き出しかダウンロードをやり直してください。',
    }),
    'stored-file': ({ file, isProject }) => ({
      cause: `${file} は文書のファイルではなく、保存されたHibanaの${isProject ? 'プロジェクト' : 'タグ付けモデル'}です。`,
      cure: isProject
        ? 'このファイルだけをダッシュボードにドロップしてください。'
        : 'タグを付ける文書のファイルを選んでください。',
    }),
    'no-rows': ({ file }) => ({
      cause: `${file} には文書がありません。`,
      cure: '1行（1レコード、1記事）が1文書になっているファイルを選んでください。',
    }),
    'path-unreadable': ({ path, missing }) => ({
      cause: missing ? `${path} というファイルやフォルダはありません。` : `${path} を開けません。`,
      cure: missing ? 'パスを確かめてください。' : '読み取りの権限を確かめてください。',
    }),
    'no-files': () => ({
      cause: 'フォルダまたはアーカイブが空です。',
      cure: '表のファイルか、名前に日付のあるテキストファイルが入ったものを選んでください。',
    }),
    'unknown-encoding': ({ encoding }) => ({
      cause: `「${encoding}」という文字コードはありません。`,
      cure: 'utf-8、shift_jis、windows-1252 などを指定してください。',
    }),
    'unknown-sheet': ({ sheet, sheets }) => ({
      cause: `「${sheet}」というシートはありません。`,
      cure: `${listed(sheets, 'ja')}から選んでください。`,
    }),
    'unknown-column': ({ column, columns }) => ({
      cause: `「${column}」という列はありません。`,
      cure: `${listed(columns, 'ja')}から選んでください。`,
    }),
    'no-date-column': ({ columns }) => ({
      cause: `${listed(columns, 'ja')}の中に日付の列が見つかりません。`,
      cure: '日付の列を選ぶか、2024-01-31 のような日付の列を足してください。',
    }),
    'no-text-column': ({ columns }) => ({
      cause: `${listed(columns, 'ja')}の中に本文の列が見つかりません。`,
      cure: '本文の列を選んでください。',
    }),
    'date-order-unclear': ({ column, example }) => ({
      cause: `「${column}」列は日と月の区別がつきません。${example} はどちらにも読めます。`,
      cure: 'どの順で書かれているかを選んでください。',
    }),
    'date-order-mixed': ({ column, dayFirst, monthFirst }) => ({
      cause: `「${column}」列には、日が先の日付（${dayFirst}）と月が先の日付（${monthFirst}）が混ざっています。`,
      cure: '書き方をそろえるか、どちらが先かを選んでください。合わない日付の行は除かれます。',
    }),
    'no-usable-rows': ({ dateColumn }) => ({
      cause: `本文と、「${dateColumn}」列の読める日付の両方がそろった行がありません。`,
      cure: '別の列を選ぶか、日付を 2024-01-31 のように書いてください。',
    }),
    'too-many-rows': () => ({
      cause: `文書の数が上限の${count(MOST_ROWS)}件を超えています。`,
      cure: '年ごとなどに分けてください。',
    }),
    'too-many-cells': () => ({
      cause: `表の大きさが上限（${count(MOST_COLUMNS)}列、または${count(MOST_CELLS)}セル）を超えています。`,
      cure: '使わない列を削除してください。',
    }),
    'too-many-bytes': () => ({
      cause: `展開後の大きさが上限の${GIBIBYTES} GiBを超えています。`,
      cure: 'ファイルを分けるか、使わない列を削除してください。',
    }),
    'field-too-long': ({ file, row }) => ({
      cause: `${file} の${count(row)}行目に、上限の${FIELD_MEGABYTES} MBを超える項目があります。`,
      cure: 'その文章を分けてください。引用符の閉じ忘れであれば、閉じてください。',
    }),
    'nested-too-deep': ({ file }) => ({
      cause: `${file} の入れ子が上限の${MOST_DEPTH}段を超えています。`,
      cure: '平らなレコードの一覧として書き出してください。',
    }),
  },
);
