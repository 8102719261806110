import type { EvaluationProblem } from '../../engine/evaluation/problems';
import { catalogue, count, plural } from '../catalogue';
import type { Wording } from '../wording';

export default catalogue<Wording<EvaluationProblem>>(
  {
    'no-labels-to-learn-from': () => ({
      cause: 'These documents have neither true topics nor tags, so there are no subjects to imitate.',
      cure: 'Learn from the help-desk sample, or open a file with a column of labels.',
      flagCure:
        'Give --from a file with a column of labels, or leave it out to learn from the help-desk sample.',
    }),
    'too-few-labels-to-plant': ({ usable, wanted, leastTexts }) => ({
      cause: `Planting ${wanted} topics takes as many labels with ${leastTexts} or more different texts each, and these documents have ${usable}.`,
      cure: `${usable < 2 ? 'Learn' : `Plant at most ${usable} topics, or learn`} from documents with more labels.`,
      flagCure: `${usable < 2 ? 'Give' : `Pass --topics ${usable}, or give`} --from a file with more labels.`,
    }),
    'stream-too-thin': ({ documents, days, needed }) => ({
      cause: `${plural(documents, 'document')} over ${days} days cannot give every topic one on each of its days.`,
      cure: `Make at least ${count(needed)} documents, or plant fewer or shorter topics.`,
      flagCure: `Pass --documents ${needed} or more, or plant fewer or shorter topics.`,
    }),
  },
  {
    'no-labels-to-learn-from': () => ({
      cause: 'このデータには正解の話題もタグもないため、手本にする話題がありません。',
      cure: 'ヘルプデスクのサンプルを手本にするか、ラベルの列があるファイルを開いてください。',
    }),
    'too-few-labels-to-plant': ({ usable, wanted, leastTexts }) => ({
      cause: `${wanted}件の話題を埋め込むには、異なる文書が${leastTexts}件以上あるラベルが同じ数だけ必要ですが、${usable}個しかありません。`,
      cure: `${usable < 2 ? '' : `話題を${usable}件以下にするか、`}ラベルの多い文書を手本にしてください。`,
    }),
    'stream-too-thin': ({ documents, days, needed }) => ({
      cause: `${days}日間に${count(documents)}件では、各話題に毎日1件ずつ割り当てられません。`,
      cure: `文書を${count(needed)}件以上にするか、話題の数や期間を減らしてください。`,
    }),
  },
);
