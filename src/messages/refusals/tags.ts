import type { TagProblem } from '../../engine/tagging/problems';
import { catalogue, count, plural } from '../catalogue';
import type { Wording } from '../wording';

export default catalogue<Wording<TagProblem>>(
  {
    'no-tags': () => ({
      cause: 'No document has a tag, so there is nothing to learn from.',
      cure: 'Open the file again and choose the column that holds the tags, or open a saved model. Hot topics and Themes sort documents without any tags.',
      flagCure:
        'Name the column that holds the tags with --tags-column, or use a saved --model. `hibana topics` and `hibana themes` need no tags.',
    }),
    'too-few-tagged': ({ tagged, least }) => ({
      cause: `Too few documents have tags to learn from: only ${count(tagged)}.`,
      cure: `Tag at least ${least} in your table, or open a saved model. About 20 for each tag give good suggestions.`,
      flagCure: `Tag at least ${least}, or use a saved --model. About 20 for each tag give good suggestions.`,
    }),
    'too-few-tags': ({ leastUses }) => ({
      cause: `Too few tags to learn from: it takes two different tags, and documents that share them (${leastUses} or more to a tag).`,
      cure: 'Check that the right column is chosen as the tags, and that they are split at the right character.',
      flagCure: 'Check --tags-column and --tag-separators.',
    }),
    'too-many-tags': ({ tags, most }) => ({
      cause: `There are ${count(tags)} different tags, and a model can hold ${count(most)}.`,
      cure: 'Check that the right column is chosen as the tags, or remove the rarest.',
      flagCure: 'Check --tags-column, or remove the rarest tags.',
    }),
    'no-words-to-learn': () => ({
      cause: 'The tagged documents hold no words that come up often enough to learn from.',
      cure: 'Check that the right column is chosen as the text, or tag more documents.',
      flagCure: 'Name the column that holds the text with --text-column, or tag more documents.',
    }),
    'too-few-to-judge': ({ tagged, least, leastUses }) => ({
      cause: `Too few documents for a fair test: ${plural(tagged, 'has', 'have')} a tag that is used ${leastUses} times or more.`,
      cure: `It takes at least ${least}. Suggestions work with fewer.`,
    }),
    'model-would-replace': ({ file }) => ({
      cause: `${file} exists and is not a model, so it was left as it is.`,
      cure: 'Save the model under another name.',
    }),
    'model-not-written': ({ file }) => ({
      cause: `The model could not be written to ${file}.`,
      cure: 'Check that the folder exists, may be written to and has room.',
    }),
  },
  {
    'no-tags': () => ({
      cause: 'タグの付いた文書がないため、学習できません。',
      cure: 'ファイルを開き直してタグの列を選ぶか、保存したモデルを開いてください。「話題」と「テーマ」はタグがなくても使えます。',
    }),
    'too-few-tagged': ({ tagged, least }) => ({
      cause: `タグの付いた文書が${count(tagged)}件しかなく、学習できません。`,
      cure: `${least}件以上にタグを付けるか、保存したモデルを開いてください。タグごとに20件ほどあると良い提案になります。`,
    }),
    'too-few-tags': ({ leastUses }) => ({
      cause: `タグが少なすぎて学習できません。2種類以上のタグと、同じタグを持つ${leastUses}件以上の文書が必要です。`,
      cure: 'タグの列と、タグの区切り文字が正しいか確認してください。',
    }),
    'too-many-tags': ({ tags, most }) => ({
      cause: `タグが${count(tags)}種類あります。モデルが扱えるのは${count(most)}種類までです。`,
      cure: 'タグの列が正しいか確認するか、めったに使われないタグを除いてください。',
    }),
    'no-words-to-learn': () => ({
      cause: 'タグの付いた文書に、学習できるほどよく現れる単語がありません。',
      cure: '本文の列が正しいか確認するか、タグの付いた文書を増やしてください。',
    }),
    'too-few-to-judge': ({ tagged, least, leastUses }) => ({
      cause: `${leastUses}回以上使われているタグを持つ文書が${count(tagged)}件しかなく、精度を測れません。`,
      cure: `${least}件以上が必要です。タグの提案はそれより少なくても使えます。`,
    }),
    'model-would-replace': ({ file }) => ({
      cause: `${file} はモデルではない既存のファイルのため、上書きしませんでした。`,
      cure: '別の名前で保存してください。',
    }),
    'model-not-written': ({ file }) => ({
      cause: `モデルを ${file} に書き込めませんでした。`,
      cure: 'フォルダがあり、書き込めて、空きがあるか確認してください。',
    }),
  },
);
