import { ALL_YEAR } from '../calendar.ts';
import { CONNECTED } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const EVERYDAY_ACCOUNTS: Subject[] = [
  {
    topics: [],
    tickets: 140,
    period: ALL_YEAR,
    products: ['app'],
    tags: ['account', 'security'],
    en: {
      titles: [
        "{Forgotten password|Password reset|Reset link {expired|not arriving}|Can't get into my account}",
      ],
      openings: [
        "I've {forgotten|lost} my password, and the reset {link has always expired when I click it|email never arrives|page goes round in circles}.",
        'My account {was locked|got blocked} after {I mistyped the password <few> times|I changed phones|a long time away}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{パスワードを忘れました|パスワードの再設定|再設定メールが届きません|アカウントのロック解除}'],
      openings: [
        'パスワードを忘れてしまい、再設定{のリンクも期限切れになります|のメールも届きません|の手順も分かりません}。',
        '{パスワードを<few>回間違えて|機種変更をしたら|久しぶりに使おうとしたら}、アカウントがロックされました。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 130,
    period: ALL_YEAR,
    products: ['plan'],
    tags: ['subscription', 'billing'],
    en: {
      titles: [
        '{Changing my subscription|Plus plan {renewal|question}|Subscription settings|Managing my plan}',
      ],
      openings: [
        "I'd like to {pause my Plus plan for <few> months|switch my Plus plan to yearly billing|end my Plus plan at the next renewal}.",
        "I {need|want} to {put my subscription on a different card|move my subscription to my <housemate>'s name|change the day my subscription renews}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{契約内容の変更|プラスプランの更新について|プランの手続き}'],
      openings: [
        'プラスプランを{<few>か月ほど休止したいです|年払いに切り替えたいです|次回の更新で解約したいです}。',
        '定額プランの{支払いカード|契約名義|更新日}を{変更したいです|変えたいのですが、方法が分かりません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 100,
    period: ALL_YEAR,
    products: CONNECTED,
    tags: ['account', 'app', 'setup'],
    en: {
      titles: ['{Sharing with family|Adding a second user|Guest access|Invitation not working}'],
      openings: [
        'I {want|am trying} to let my {<housemate>|lodger|cleaner|neighbour} control the <product> from another phone.',
        "I {invited|tried to add} my <housemate> to our household, but the <product> {doesn't show up on the other phone|still only answers to me}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{家族との共有|ユーザーの追加方法|ゲストの権限について|招待がうまくいきません}'],
      openings: [
        '{<housemate>|家事代行の方|留守を頼む友人}のスマホからも<product>を{操作できるようにしたいです|使えるようにしたいです}。',
        '<housemate>をメンバーに招待しましたが、相手の{画面|スマホ}に<product>が{表示されません|出てきません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 80,
    period: ALL_YEAR,
    products: ['doorbell', 'speaker', 'vacuum', 'lock'],
    tags: ['privacy', 'account'],
    en: {
      titles: ['{Privacy question|My personal data|Data request|What do you store?}'],
      openings: [
        "I'd like to {know|understand} what personal data my <product> {collects|sends to you|keeps}.",
        "I'm {selling|giving away} my <product> and want {my personal data|everything about me} {erased|removed} first.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{個人情報の取り扱い|データの削除依頼|プライバシーについて}'],
      openings: [
        '<product>がどのような個人情報を{収集|送信|保存}しているのか{知りたいです|気になっています}。',
        '<product>を{売る|人に譲る|処分する}前に、個人情報を{消去したいです|完全に削除したいです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: CONNECTED,
    tags: ['feedback', 'app'],
    en: {
      titles: ['{A suggestion|Feature idea|Feedback on the <product>|One small wish}'],
      openings: [
        "I've had the <product> for <few> {weeks|months|years} and {love it|am very pleased with it|use it every day}, but I have {a suggestion|one small wish}.",
        '{Here is an idea|I have some feedback} for the people who {design|make} the <product>.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{機能の要望|改善の提案|<product>の感想|あると嬉しい機能}'],
      openings: [
        '<product>を使い始めて<few>{週間|か月|年}、{とても気に入っています|毎日重宝しています}が、{要望|提案}があります。',
        '<product>の{開発|企画}担当の方に、{お伝えしたいアイデア|ひとつ提案}があります。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
