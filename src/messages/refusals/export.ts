import type { ExportProblem } from '../../engine/export/problems';
import { catalogue, count } from '../catalogue';
import type { Wording } from '../wording';

export default catalogue<Wording<ExportProblem>>(
  {
    'cell-too-long-for-excel': ({ row, most }) => ({
      cause: `Row ${count(row)} has a cell of more than ${count(most)} characters, which Excel cannot hold.`,
      cure: 'Export it as CSV instead.',
    }),
    'too-large-for-excel': ({ most }) => ({
      cause: `A workbook is limited to ${count(most)} cells.`,
      cure: 'Export it as CSV, or work on a subset.',
    }),
    'path-unwritable': ({ path }) => ({
      cause: `Cannot write ${path}.`,
      cure: 'Check that its folder exists and can be written to.',
    }),
    'output-is-input': ({ path }) => ({
      cause: `${path} is also the input, and would be overwritten.`,
      cure: 'Give --out another name.',
    }),
  },
  {
    'cell-too-long-for-excel': ({ row, most }) => ({
      cause: `${count(row)}行目に${count(most)}文字を超えるセルがあり、Excelでは扱えません。`,
      cure: 'CSVで書き出してください。',
    }),
    'too-large-for-excel': ({ most }) => ({
      cause: `Excel形式で書き出せるのは${count(most)}セルまでです。`,
      cure: 'CSVで書き出すか、文書を絞り込んでください。',
    }),
    'path-unwritable': ({ path }) => ({
      cause: `${path} に書き込めません。`,
      cure: 'フォルダがあり、書き込めることを確認してください。',
    }),
    'output-is-input': ({ path }) => ({
      cause: `${path} は入力ファイルでもあり、上書きされてしまいます。`,
      cure: '--out に別の名前を指定してください。',
    }),
  },
);
