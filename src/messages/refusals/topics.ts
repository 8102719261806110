import type { TopicProblem } from '../../engine/hot-topics/problems';
import { catalogue, count, plural } from '../catalogue';
import type { Wording } from '../wording';

const short = (value: number): number => Number(value.toPrecision(3));
const JAPANESE_UNITS = { hour: '時間帯', day: '日', month: '月', year: '年' };

export default catalogue<Wording<TopicProblem>>(
  {
    'too-few-documents': ({ documents, least }) => ({
      cause: `Too few documents to find topics in: only ${count(documents)}.`,
      cure: `Use at least ${least}; a few hundred give better results.`,
    }),
    'too-few-distinct-texts': ({ documents, distinct, least }) => ({
      cause: `Too few documents differ: the ${count(documents)} hold only ${plural(distinct, 'different text')} with words.`,
      cure: `Check that the right column is chosen as the text. At least ${least} different texts are needed.`,
      flagCure: `Name the column that holds the text with --text-column. At least ${least} different texts are needed.`,
    }),
    'no-usable-words': () => ({
      cause: 'The texts hold no usable words: only numbers, links, symbols or words as common as “the”.',
      cure: 'Check that the right column is chosen as the text.',
      flagCure:
        'Name the column that holds the text with --text-column, or keep every token with --tokenizer whitespace.',
    }),
    'one-date-only': () => ({
      cause: 'Every document has the same date, so nothing can flare up.',
      cure: 'Choose another date column, or use a file that covers a longer time.',
      flagCure: 'Name another date column with --date-column, or use a file that covers a longer time.',
    }),
    'one-time-step': ({ unit }) => ({
      cause: `Every document’s date falls in the same ${unit}, so nothing can flare up.`,
      cure: `Use ${unit === 'hour' ? '' : 'a finer time unit, or '}a file that covers a longer time.`,
      flagCure: `Use ${unit === 'hour' ? '' : 'a finer --time-unit, or '}a file that covers a longer time.`,
    }),
    'no-links': ({ tau }) => ({
      cause: `No two documents are alike enough to be linked at τ = ${short(tau)}.`,
      cure: 'Lower τ in the settings, or let it be chosen automatically.',
      flagCure: 'Give a lower --tau, or --tau auto.',
    }),
    'too-many-links': ({ tau, links, most, fitting }) => ({
      cause: `At τ = ${short(tau)} the documents would have about ${count(short(links))} links, and only ${count(most)} fit in memory.`,
      cure: fitting
        ? `Use a τ of ${fitting} or more, or let it be chosen automatically.`
        : 'Use another method, or fewer documents.',
      flagCure: fitting ? `Give --tau ${fitting} or more, or --tau auto.` : undefined,
    }),
    'too-many-comparisons': ({ documents, fitting }) => ({
      cause: `SR compares every pair of documents that share a word, which would take too long for these ${count(documents)}.`,
      cure: `Use the default method, or narrow them to ${count(fitting)} or fewer on the Explore screen.`,
      flagCure: `Use the default method, or at most ${count(fitting)} of them.`,
    }),
    'nothing-alike': () => ({
      cause: 'No two documents that are close in time share enough words to form a topic.',
      cure: 'Check that the right column is chosen as the text, or use more documents.',
      flagCure: 'Name the column that holds the text with --text-column, or use more documents.',
    }),
  },
  {
    'too-few-documents': ({ documents, least }) => ({
      cause: `文書が${count(documents)}件しかなく、話題を探せません。`,
      cure: `${least}件以上の文書を使ってください。数百件あると結果が良くなります。`,
    }),
    'too-few-distinct-texts': ({ documents, distinct, least }) => ({
      cause: `${count(documents)}件の文書のうち、単語を含む異なる本文は${count(distinct)}種類しかありません。`,
      cure: `本文の列が正しいか確認してください。${least}種類以上の本文が必要です。`,
    }),
    'no-usable-words': () => ({
      cause: '本文に使える単語がありません。数字、リンク、記号、ごく一般的な語だけです。',
      cure: '本文の列が正しいか確認してください。',
    }),
    'one-date-only': () => ({
      cause: 'すべての文書が同じ日付のため、盛り上がりを探せません。',
      cure: '別の日付の列を選ぶか、より長い期間のファイルを使ってください。',
    }),
    'one-time-step': ({ unit }) => ({
      cause: `すべての文書が同じ${JAPANESE_UNITS[unit]}のものであるため、盛り上がりを探せません。`,
      cure: `${unit === 'hour' ? '' : '時間の単位を細かくするか、'}より長い期間のファイルを使ってください。`,
    }),
    'no-links': ({ tau }) => ({
      cause: `τ = ${short(tau)} では、リンクで結ばれるほど似た文書がありません。`,
      cure: '設定で τ を下げるか、自動にしてください。',
    }),
    'too-many-links': ({ tau, links, most, fitting }) => ({
      cause: `τ = ${short(tau)} ではリンクが約${count(short(links))}本になりますが、メモリに収まるのは${count(most)}本までです。`,
      cure: fitting
        ? `τ を${fitting}以上にするか、自動にしてください。`
        : '別の手法を選ぶか、文書を減らしてください。',
    }),
    'too-many-comparisons': ({ documents, fitting }) => ({
      cause: `SR法は単語が共通する文書の組をすべて比べるため、${count(documents)}件では時間がかかりすぎます。`,
      cure: `標準の手法を使うか、「探索」で文書を${count(fitting)}件以下に絞り込んでください。`,
    }),
    'nothing-alike': () => ({
      cause: '時期が近く、話題になるほど単語が共通する文書がありません。',
      cure: '本文の列が正しいか確認するか、文書を増やしてください。',
    }),
  },
);
