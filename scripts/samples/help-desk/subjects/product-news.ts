import type { Subject } from '../subject.ts';

export const PRODUCT_NEWS: Subject[] = [
  {
    topics: [{ en: 'Robot mower pre-orders', ja: 'ロボット芝刈り機の予約' }],
    tickets: 100,
    period: { shape: 'spike', from: '2025-04-22', days: 20 },
    products: ['mower'],
    tags: ['launch', 'order', 'stock'],
    en: {
      titles: [
        '{Robot mower pre-order|Pre-ordering the new mower|Mower launch|Question about the mower pre-order}',
      ],
      openings: [
        'I {saw the launch of|watched the video for|am excited about} your new robot mower and {would like to pre-order one|am thinking of placing a pre-order}.',
        'Before I pre-order the robot mower, I {have a question|want to be sure that it suits my lawn}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ロボット芝刈り機の予約|新発売の芝刈り機について|芝刈り機の先行予約}'],
      openings: [
        '新しいロボット芝刈り機の{発表|紹介動画|広告}を見て、{先行予約したいと思っています|予約を検討しています}。',
        'ロボット芝刈り機を予約する前に、{伺いたいことがあります|うちの芝生に合うか確認させてください}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Mowers stray into flower beds', ja: '芝刈り機が花壇に侵入' }],
    tickets: 55,
    period: { shape: 'wave', from: '2025-05-24', days: 28 },
    products: ['mower'],
    tags: ['launch', 'setup', 'firmware'],
    en: {
      titles: [
        '{Mower ate my flowers|Mower ignores the boundary|Mower in the flower bed again|Flower bed ruined}',
      ],
      openings: [
        'The robot mower {crossed|ignored|drove over} its boundary and {flattened|shredded|mowed down} the {tulips|marigolds|lavender|pansies} in my flower bed.',
        '{My|Our} new mower keeps {straying|wandering} past the boundary into the flower beds.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{芝刈り機が花壇に入ります|境界線を無視します|花壇が荒らされました}'],
      openings: [
        'ロボット芝刈り機が境界線を越えて、花壇の{チューリップ|マリーゴールド|ラベンダー|パンジー}を{刈ってしまいました|なぎ倒しました}。',
        '届いたばかりの芝刈り機が、{何度も|毎回}境界線を無視して花壇に{入り込みます|突っ込みます}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Smart lock battery recall', ja: 'スマートロックの電池パック回収' }],
    tickets: 95,
    period: { shape: 'spike', from: '2025-10-14', days: 20 },
    products: ['lock'],
    tags: ['recall', 'battery', 'safety'],
    en: {
      titles: [
        '{Swollen lock battery|Smart lock battery recall|Battery pack is bulging|Recall of lock battery packs}',
      ],
      openings: [
        'After reading your recall notice I checked my smart lock, and the battery pack {is swollen|is bulging|has started to swell}.',
        '{My|Our} smart lock has one of the {swollen|swelling} battery packs {named in|covered by} the recall.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{電池パックが膨張しています|スマートロックの電池パック回収|電池パックの自主回収について}'],
      openings: [
        '自主回収のお知らせを見てスマートロックを確認したところ、電池パックが{膨張していました|膨らんでいました}。',
        '{うち|実家}のスマートロックの電池パックが{膨張しており|膨らんできており}、自主回収の対象のようです。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Hub Classic retired', ja: '初代ハブのサポート終了' }],
    tickets: 65,
    period: { shape: 'spike', from: '2025-11-12', days: 24 },
    products: ['hub'],
    tags: ['feedback', 'firmware'],
    en: {
      titles: [
        '{Hub Classic {retirement|being retired|end of support}|Why retire the Hub Classic?|What happens to my Hub Classic?}',
      ],
      openings: [
        'I {was sorry|am annoyed|was surprised} to {read|learn} that you are retiring the Hub Classic {next spring|next year}.',
        'Your {letter|notice} says that support for the Hub Classic is ending, {yet mine works perfectly|and our whole house depends on it}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{初代ハブのサポート終了について|サポート終了後の初代ハブ|初代ハブは使えなくなりますか}'],
      openings: [
        '初代ハブが{来春|来年}でサポート終了になると{知り、残念です|聞いて驚いています}。',
        '初代ハブのサポート終了の通知が来ましたが、{まだ問題なく動いています|家じゅうの機器がこれ頼みです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [{ en: 'Recycling trade-in', ja: '下取りキャンペーン' }],
    tickets: 30,
    period: { shape: 'wave', from: '2025-08-27', days: 16 },
    products: ['speaker', 'vacuum', 'purifier'],
    tags: ['promotion', 'returns'],
    en: {
      titles: ['{Trade-in offer|Recycling my old <product>|Trade-in valuation|Recycling trade-in}'],
      openings: [
        "I'd like to {use|take part in} the recycling trade-in for my old <product>.",
        '{Your leaflet|A poster in town} mentions a trade-in scheme, and I have an old <product> to recycle.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{下取りキャンペーンについて|古い<product>の下取り|下取りの査定}'],
      openings: [
        '下取りキャンペーンで、古い<product>を{リサイクルに出したいです|引き取ってもらいたいです}。',
        '{チラシ|店頭のポスター}で下取りキャンペーンを知りました。使っていない<product>があります。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
