import { ALL_YEAR } from '../calendar.ts';
import { GOODS } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const EVERYDAY_ORDERS: Subject[] = [
  {
    topics: [],
    tickets: 170,
    period: ALL_YEAR,
    products: GOODS,
    tags: ['delivery', 'order'],
    en: {
      titles: [
        '{Where is my <product>?|Order <order>|Tracking {not updating|question}|Late delivery|Nothing has arrived}',
      ],
      openings: [
        "I ordered {your|the} <product> {<few> days ago|last <weekday>|over a week ago}, and {it hasn't turned up|there is no sign of it|I've heard nothing since}.",
        'Order <order> {was due on <weekday> but never came|is marked as delivered, but I don\'t have it|still says "preparing"}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{<product>が届きません|注文番号<order>の件|配送状況の確認|発送はいつですか}'],
      openings: [
        '{<few>日前|先週の<weekday>|1週間以上前}に<product>を注文しましたが、{まだ届きません|その後連絡がありません}。',
        '注文番号<order>が、{予定日を過ぎても届きません|配達済みなのに手元にありません|「準備中」のままです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 140,
    period: ALL_YEAR,
    products: GOODS,
    tags: ['returns', 'refund', 'order'],
    en: {
      titles: [
        '{Returning my <product>|Return request|Changed my mind|Refund for order <order>|Returns policy}',
      ],
      openings: [
        "I'd like to {return|send back} the <product> I bought {last week|<few> days ago|recently}, as {it isn't what I expected|I no longer need it|it doesn't suit the house}.",
        'I {ended up with two of the same|picked the wrong model of} <product> and {want my money back|need to arrange a return}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{<product>の返品|返品の手続き|返品・返金のお願い|注文番号<order>の返品}'],
      openings: [
        '{先週|<few>日前に|先日}購入した<product>ですが、{イメージと違った|不要になった|部屋に合わなかった}ため返品したいです。',
        '<product>を{間違えて2つ買って|型番違いで注文して}しまったので、返品を{希望します|お願いしたいです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: GOODS,
    tags: ['returns', 'delivery', 'hardware'],
    en: {
      titles: ['{Arrived damaged|Damaged <product>|Broken in transit|Damage to order <order>}'],
      openings: [
        'The <product> {arrived|came|was delivered} {today|yesterday|on <weekday>} with {a crack down one side|a deep scratch|a dent in the casing|a corner chipped off}.',
        'When I {unpacked|unwrapped} my new <product>, {something was rattling inside|a piece fell off|I found it badly scuffed}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{届いた商品が破損していました|<product>の破損|輸送中の破損|初期不良の交換}'],
      openings: [
        '{今日|昨日|<weekday>に}届いた<product>に、{ひび|深い傷|へこみ|欠け}がありました。',
        '<product>を開封したところ、{中でカラカラと音がします|部品が外れて落ちました|表面が擦り傷だらけでした}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 130,
    period: ALL_YEAR,
    products: GOODS,
    tags: ['order', 'stock'],
    en: {
      titles: [
        '{Question before buying|Which <product> should I get?|Advice on the <product>|Choosing a model}',
      ],
      openings: [
        "I'm {thinking of buying|looking at|tempted by} your <product> for {a small flat|an old cottage|our office|my <relative>|a rented house}.",
        "I can't {decide|choose} between the {standard|basic|compact} <product> and the {larger|dearer|premium} one.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{購入前の質問|<product>の選び方|<product>の仕様について|おすすめの機種}'],
      openings: [
        '{ワンルーム|古い一戸建て|事務所|<relative>の家|賃貸マンション}用に、<product>の購入を{検討しています|考えています}。',
        '<product>の{標準|小型}モデルと上位モデルの{どちらにするか迷っています|違いがよく分かりません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: GOODS,
    tags: ['billing', 'order'],
    en: {
      titles: ['{Invoice request|Receipt for order <order>|Copy of my receipt|Company name on invoice}'],
      openings: [
        'I need {an invoice|a receipt|an itemised receipt} for the <product> I bought {last month|last week|a while ago}.',
        "The invoice for order <order> {has the wrong name on it|never reached my inbox|doesn't show the tax}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{領収書の発行|注文番号<order>の領収書|領収書の宛名変更|納品書がほしいです}'],
      openings: [
        '{先月|先週|以前}購入した<product>の{領収書|納品書|明細付きの領収書}が必要です。',
        '注文番号<order>の領収書{の宛名が間違っています|が届いていません|に消費税の記載がありません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
