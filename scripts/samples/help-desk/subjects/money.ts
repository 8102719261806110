import { GOODS } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const MONEY: Subject[] = [
  {
    topics: [{ en: 'Gift cards rejected', ja: 'ギフトカードが使えない' }],
    tickets: 70,
    period: { shape: 'spike', from: '2025-01-02', days: 14 },
    products: ['store'],
    tags: ['holidays', 'billing', 'order'],
    en: {
      titles: [
        "{Gift card {rejected|not accepted|won't redeem}|Invalid gift card|Zero balance on my gift card}",
      ],
      openings: [
        "{My <relative>|A friend|A colleague} gave me a gift card {for Christmas|over the holidays}, but your {shop|site} {says it is invalid|won't redeem it}.",
        'I {can\'t|am unable to} redeem my {$25|$50|$100} gift card, because {the balance shows as zero|it comes up as "not activated"}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ギフトカードが{使えません|無効になります|登録できません}|ギフトカードの残高が0円}'],
      openings: [
        '{お年玉代わりに|クリスマスに|年末に}{<relative>|友人|同僚}からもらったギフトカードが、{無効と表示されます|登録できません}。',
        '{3,000|5,000|10,000}円分のギフトカードを使おうとしたところ、{残高が0円になっています|「有効化されていません」と出ます}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Charged twice in March', ja: '3月分の二重請求' }],
    tickets: 110,
    period: { shape: 'spike', from: '2025-03-03', days: 10 },
    products: ['plan'],
    tags: ['billing', 'refund', 'subscription'],
    en: {
      titles: [
        '{Charged twice|Duplicate charge {in March|on my statement}|Double charge for the Plus plan|March payment taken twice}',
      ],
      openings: [
        '{I have been|We were|It looks as though I was} charged twice for {the Plus plan in March|March|my March subscription}.',
        '{There is|I have spotted|I noticed} a duplicate charge from {you|Imaginary Appliances} on my {bank|credit card|March} statement.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{二重請求されています|3月分の二重請求|料金が2回引き落とされました|請求の重複について}'],
      openings: [
        '{プラスプランの3月分|3月の月額料金}が{二重請求されています|2回引き落とされています|重複して決済されています}。',
        '{カードの明細|通帳|利用明細}を{見たところ|確認したら}、{御社|架空電器}からの二重請求が{ありました|見つかりました}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Plus plan price rise', ja: 'プラスプランの値上げ' }],
    tickets: 180,
    period: { shape: 'spike', from: '2025-04-01', days: 28 },
    products: ['plan'],
    tags: ['subscription', 'billing', 'feedback'],
    en: {
      titles: [
        '{Price rise|Plus plan price rise|Why the price increase?|From $6 to $9 a month?|Unhappy about the new price}',
      ],
      openings: [
        'I {have just read|was shocked by|am disappointed by} your {email|announcement|notice} about the {Plus plan |}price rise.',
        '{A price rise|An increase} from $6 to $9 a month {is hard to justify|is too steep for me|seems excessive} for the Plus plan.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{値上げについて|プラスプランの値上げ|料金改定のお知らせの件|600円から900円は高すぎます}'],
      openings: [
        'プラスプランの値上げの{お知らせ|メール|案内}を{読みました|見て驚きました|見て、がっかりしています}。',
        '月額600円から900円への値上げは、{納得できません|さすがに高すぎます|正直厳しいです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Reward points expiring', ja: 'ポイントの失効' }],
    tickets: 50,
    period: { shape: 'wave', from: '2025-09-22', days: 18 },
    products: ['store'],
    tags: ['promotion', 'account'],
    en: {
      titles: [
        '{Reward points {expiring|expiry|deadline}|About my loyalty points|Expiry date on reward points}',
      ],
      openings: [
        'I {had no idea|have only just learned|was never told} that reward points {now expire|have an expiry date|lapse after a year}.',
        '{My|All my} {800|1,500|2,400|5,000} reward points are marked {as expiring|with an expiry date} under the new loyalty rules.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ポイントの失効について|ポイントの有効期限|会員ポイントが失効扱いに}'],
      openings: [
        '会員ポイントに有効期限が{できたことを|あることを}、{初めて知りました|まったく知りませんでした}。',
        '{貯めていた|手持ちの}{800|1,500|2,400|5,000}ポイントが、{規約の改定|新しいルール}で失効の対象になっています。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Black Friday coupon fails', ja: 'ブラックフライデーのクーポン不具合' }],
    tickets: 135,
    period: { shape: 'spike', from: '2025-11-28', days: 6 },
    products: GOODS,
    tags: ['promotion', 'order', 'billing'],
    en: {
      titles: [
        '{Black Friday {coupon|discount|code} {not working|refused|fails}|Coupon fails at checkout|Where is my 30% off?}',
      ],
      openings: [
        "{Your|The} Black Friday coupon {won't apply to|takes nothing off|is refused for} the <product> in my basket.",
        'I {entered|typed in|pasted} the Black Friday {coupon|code} at checkout, but {the discount never appeared|the total stayed the same}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{ブラックフライデーの{クーポンが使えません|割引について}|クーポンが適用されません|30%オフになりません}',
      ],
      openings: [
        'ブラックフライデーのクーポンが、カートの<product>に{適用されません|使えません}。',
        '{購入画面|レジ画面}でブラックフライデーのクーポンを入力しても、{割引されません|合計金額が変わりません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
