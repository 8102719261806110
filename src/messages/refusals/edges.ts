import type { EdgeProblem } from '../../engine/network/edge-list/problems';
import { catalogue, count } from '../catalogue';
import { listed } from '../listed';
import type { Wording } from '../wording';

export default catalogue<Wording<EdgeProblem>>(
  {
    'edges-need-two-columns': ({ columns }) => ({
      cause: `A link needs two different columns for its ends, and the file has: ${listed(columns, 'en')}.`,
      cure: 'Give each link a row, such as “salt,pepper”, or “salt,pepper,3” with a weight.',
    }),
    'edge-weight-unusable': ({ row, column, value, least, most }) => {
      const cure = `Write each weight as 0 or a plain number from ${least} to ${most.toExponential()}`;
      return {
        cause: `Row ${count(row)} has ${value ? `“${value}”` : 'nothing'} as its weight, in the column “${column}”.`,
        cure: `${cure}, or go on without weights.`,
        flagCure: `${cure}, or give --weight-column none.`,
      };
    },
    'no-edges': () => ({
      cause: 'No row links two different nodes with a weight above 0.',
      cure: 'Give each link a row, such as “salt,pepper”, or “salt,pepper,3” with a weight.',
    }),
  },
  {
    'edges-need-two-columns': ({ columns }) => ({
      cause: `リンクの両端には別々の2列が必要です。このファイルの列は${listed(columns, 'ja')}です。`,
      cure: '「塩,こしょう」や、重みを付けた「塩,こしょう,3」のように、1行に1本のリンクを書いてください。',
    }),
    'edge-weight-unusable': ({ row, column, value, least, most }) => ({
      cause: `${count(row)}行目の重み（列「${column}」）が${value ? `「${value}」` : '空'}です。`,
      cure: `重みは0か、${least}から${most.toExponential()}までの数にしてください。重みなしで続けることもできます。`,
    }),
    'no-edges': () => ({
      cause: '異なる2つのノードを正の重みで結ぶ行がありません。',
      cure: '「塩,こしょう」や、重みを付けた「塩,こしょう,3」のように、1行に1本のリンクを書いてください。',
    }),
  },
);
