import type { HostProblem } from '../../engine/runtime/problems';
import { catalogue } from '../catalogue';
import type { Wording } from '../wording';

export default catalogue<Wording<HostProblem>>(
  {
    'port-unavailable': ({ port }) => ({
      cause: `Port ${port} is in use or not allowed.`,
      cure: 'Choose another with --port, or any free one with --port 0.',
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
    'worker-died': () => ({
      cause: '処理が途中で止まりました。メモリ不足の可能性があります。',
      cure: 'ほかのタブを閉じるか文書を減らして、もう一度お試しください。',
    }),
  },
);
