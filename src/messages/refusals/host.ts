import type { HostProblem } from '../../engine/runtime/problems';
import { catalogue } from '../catalogue';
import type { Wording } from '../wording';

export default catalogue<Wording<HostProblem>>(
  {
    'port-unavailable': ({ port }) => ({
      cause: `Port ${port} is in use or not allowed.`,
      cure: 'Choose another with --port, or any free one with --port 0.',
    }),
    'asset-unavailable': ({ name }) => ({
      cause: `A part of Hibana (${name}) could not be loaded.`,
      cure: 'Connect to the site once and try again; after that it works offline.',
    }),
    'out-of-memory': () => ({
      cause: 'There is not enough memory for this.',
      cure: 'Close other tabs, or choose fewer documents in Explore, and try again.',
      flagCure: 'Give it fewer documents, or fewer threads with --threads.',
    }),
    'worker-died': () => ({
      cause: 'The work stopped unexpectedly, most likely for lack of memory.',
      cure: 'Close other tabs or choose fewer documents, and try again.',
    }),
  },
  {
    'port-unavailable': ({ port }) => ({
      cause: `ポート ${port} は使用中か、使用が許可されていません。`,
      cure: '--port で別のポートを指定してください。',
    }),
    'asset-unavailable': ({ name }) => ({
      cause: `Hibanaの一部（${name}）を読み込めませんでした。`,
      cure: '一度サイトに接続してからやり直してください。その後はオフラインでも使えます。',
    }),
    'out-of-memory': () => ({
      cause: 'この処理にはメモリが足りません。',
      cure: 'ほかのタブを閉じるか、「探索」で文書を絞り込んで、もう一度お試しください。',
    }),
    'worker-died': () => ({
      cause: '処理が途中で止まりました。メモリ不足の可能性があります。',
      cure: 'ほかのタブを閉じるか文書を減らして、もう一度お試しください。',
    }),
  },
);
