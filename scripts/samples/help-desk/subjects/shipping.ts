import { GOODS } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const SHIPPING: Subject[] = [
  {
    topics: [{ en: 'Pollen filters sold out', ja: '花粉フィルターの品切れ' }],
    tickets: 90,
    period: { shape: 'wave', from: '2025-03-08', days: 40 },
    products: ['purifier'],
    tags: ['stock', 'order', 'weather'],
    en: {
      titles: [
        '{Pollen filters {sold out|out of stock}|When will pollen filters be back?|Need a pollen filter|Hay fever and no filter}',
      ],
      openings: [
        'The pollen filter for my air purifier {is sold out|is out of stock|shows as unavailable} {on your site|everywhere I look|in every size}.',
        "{Hay fever season is here|The pollen count is soaring|My allergies are terrible}, and I can't {buy|find|get hold of} a pollen filter anywhere.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{花粉フィルターが{品切れです|買えません}|花粉フィルターの再入荷|花粉フィルターの在庫について}',
      ],
      openings: [
        '空気清浄機の花粉フィルターが、{公式ストアで|どこを見ても|全サイズ}{品切れです|売り切れています|在庫切れです}。',
        '{花粉症がつらい時期なのに|スギ花粉がひどいのに}、花粉フィルターが{手に入りません|どこにも売っていません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Cat feeders sent by mistake', ja: '猫用給餌器の誤配送' }],
    tickets: 24,
    period: { shape: 'spike', from: '2025-08-05', days: 7 },
    products: GOODS,
    tags: ['order', 'returns', 'delivery'],
    en: {
      titles: [
        "{You sent me a cat feeder|Cat feeder in the box|Wrong item: cat feeder|I didn't order a cat feeder}",
      ],
      openings: [
        'I ordered {your|the} <product> and {received|was sent|unpacked} {a|an automatic} cat feeder instead.',
        '{To my surprise|Oddly enough}, order <order> turned out to {be|contain} a cat feeder.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{猫用給餌器が届きました|注文と違う商品（給餌器）|給餌器の誤配送}'],
      openings: [
        '<product>を注文したのに、{届いたのは|箱に入っていたのは}猫用給餌器でした。',
        '注文番号<order>の箱を開けたら、{なぜか|頼んでいない}猫用給餌器が入っていました。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Courier strike', ja: '配送業者のストライキ' }],
    tickets: 130,
    period: { shape: 'wave', from: '2025-08-16', days: 18 },
    products: GOODS,
    tags: ['delivery', 'order', 'refund'],
    en: {
      titles: [
        '{Courier strike|Parcel held by the strike|Stuck at the depot|Strike delay on order <order>|Delivery during the courier strike}',
      ],
      openings: [
        'My <product> {is stuck|has been sitting|is being held} at the depot because of the courier strike.',
        "I {gather|hear|see on the news} that {your couriers|the delivery drivers} are on strike, and my parcel {is caught up in it|hasn't left the depot}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{ストライキによる遅配|配送ストライキの影響|荷物が物流センターで止まっています|ストライキ中の配達}',
      ],
      openings: [
        '配送業者のストライキで、<product>が物流センター{に止まったままです|から動きません}。',
        '{ドライバー|運送会社}のストライキ{の影響で|が続いていて}、荷物が{届きません|足止めされています}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Delivery before Christmas', ja: 'クリスマス前の配達' }],
    tickets: 80,
    period: { shape: 'wave', from: '2025-12-08', days: 16 },
    products: GOODS,
    tags: ['holidays', 'delivery', 'order'],
    en: {
      titles: [
        '{Will it arrive by Christmas?|Christmas delivery|Christmas present for my <relative>|Last date for Christmas orders}',
      ],
      openings: [
        'The <product> is a Christmas present for my <relative>, so it {has to|really must|needs to} arrive {by the 24th|before Christmas Eve}.',
        "{I'm cutting it fine|I have left my shopping late}, and I need {your|the} <product> {in time for Christmas|under the tree by Christmas}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{クリスマスに間に合いますか|クリスマスまでの配達|<relative>へのクリスマスプレゼント}'],
      openings: [
        '<product>を<relative>へのクリスマスプレゼントに{したいので|するので}、{24日|イブ}までに{受け取りたいです|届けてほしいです}。',
        '{ぎりぎりになってしまいましたが|直前で恐縮ですが}、<product>をクリスマスに間に合わせたいです。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
