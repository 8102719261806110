import { ALL_YEAR } from '../calendar.ts';
import { CONNECTED } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const EVERYDAY_DEVICES: Subject[] = [
  {
    topics: [],
    tickets: 180,
    period: ALL_YEAR,
    products: CONNECTED,
    tags: ['connectivity', 'setup'],
    en: {
      titles: [
        "{Wi-Fi {trouble|keeps dropping}|<product> {offline|won't connect}|Connection problem|Can't join my network}",
      ],
      openings: [
        "{My|Our} <product> {keeps dropping off|won't join|can't find} the {Wi-Fi|home network|wireless network}.",
        "Since we {changed routers|moved house|switched broadband provider}, the <product> {shows as offline|won't stay connected|fails to pair}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{Wi-Fiにつながりません|<product>がオフラインになります|接続が切れます|ネットワーク設定}'],
      openings: [
        '<product>が{Wi-Fi|自宅の無線LAN}{につながりません|からすぐ切断されます|を見つけられません}。',
        '{ルーターを買い替えて|引っ越して|回線を乗り換えて}から、<product>{がオフラインのままです|の接続が安定しません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 130,
    period: ALL_YEAR,
    products: ['fan', 'purifier', 'speaker', 'vacuum', 'humidifier'],
    tags: ['warranty', 'hardware'],
    en: {
      titles: [
        '{Warranty claim|Repair for my <product>|<product> has stopped working|Still under warranty?}',
      ],
      openings: [
        "After {eight|ten|fourteen|eighteen|twenty} months, my <product> {won't turn on|has started buzzing|ignores its buttons|has a dead display}.",
        "I'd like to {make a warranty claim for|arrange a repair of} my <product>, which {died on <weekday>|only works now and then|makes a grinding noise}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{保証について|<product>の修理依頼|<product>が故障しました|保証期間の確認}'],
      openings: [
        '購入から{8|10|14|18|20}か月の<product>ですが、{電源が入らなくなりました|異音がします|ボタンが反応しません|液晶が映りません}。',
        '<product>が{<weekday>から動かない|時々しか動かない|ガリガリと音を立てる}ので、修理を{お願いしたいです|依頼したいです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: ['vacuum'],
    tags: ['maintenance', 'hardware'],
    en: {
      titles: ['{Vacuum brush jammed|Poor suction|Vacuum needs a clean|Worn brushes}'],
      openings: [
        'The {main brush|roller|side brush} on my robot vacuum {keeps jamming|has stopped turning|is tangled with hair}.',
        '{My|Our} vacuum {leaves crumbs behind|has lost suction|no longer picks up much} on {carpet|rugs|the kitchen tiles}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ブラシが回りません|吸引力の低下|掃除機のお手入れ|ブラシの交換}'],
      openings: [
        'ロボット掃除機の{メインブラシ|ローラー|サイドブラシ}{がすぐ詰まります|が回らなくなりました|に髪の毛が絡まります}。',
        '掃除機の吸引力が落ちて、{カーペット|畳|フローリング}に{ごみ|ほこり|食べかす}が残ります。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 70,
    period: ALL_YEAR,
    products: ['kettle', 'humidifier'],
    tags: ['maintenance'],
    en: {
      titles: ['{Limescale|Descaling the <product>|White deposits|Cleaning advice}'],
      openings: [
        'There is {a chalky crust|white limescale|a cloudy film} {building up|forming} inside my <product>.',
        'I {need|would like} some advice on {descaling|cleaning} the <product>.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{水あかの落とし方|<product>のお手入れ|白い汚れについて}'],
      openings: [
        '<product>の内側に、{白い水あか|カルキの塊|ざらざらした汚れ}が{付いてきました|こびりついています}。',
        '<product>の{洗浄方法|水あかの取り方}を{知りたいです|教えていただきたいです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: ['doorbell'],
    tags: ['app', 'setup'],
    en: {
      titles: ['{Too many alerts|Doorbell notifications|Motion sensitivity|False alarms}'],
      openings: [
        '{My|Our} doorbell sends a motion alert for every passing {car|bus|cyclist|pigeon|dog walker}.',
        'I get {dozens of|endless} doorbell notifications {when nobody is there|from shadows on the path|whenever the hedge moves}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{通知が多すぎます|ドアホンの通知設定|動体検知の感度|誤検知について}'],
      openings: [
        '{車|バス|自転車|鳥|散歩中の犬}が通るたびに、ドアホンから通知が{来ます|届きます}。',
        '{誰もいないのに|影が動いただけで|植木が揺れるたびに}、ドアホンの動体検知が反応します。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 100,
    period: ALL_YEAR,
    products: ['thermostat', 'lock', 'doorbell'],
    tags: ['setup', 'hardware'],
    en: {
      titles: ['{Installation help|Fitting the <product>|Stuck on step <few>|Mounting question}'],
      openings: [
        "I'm {halfway through|having trouble} {installing|fitting} the <product>, and step <few> of the {manual|guide} {makes no sense to me|has me stumped}.",
        "The {bracket|mounting plate} for my new <product> {doesn't line up with the old holes|won't sit flat|seems too wide}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{取り付け方法|<product>の設置について|説明書の手順<few>|取付金具が合いません}'],
      openings: [
        '<product>を取り付けていますが、{説明書|設置ガイド}の手順<few>{が分かりません|でつまずいています}。',
        '<product>の{取付金具|台座}が、{既存のねじ穴と合いません|浮いてしまいます|大きすぎるようです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [],
    tickets: 80,
    period: ALL_YEAR,
    products: ['lock', 'doorbell', 'vacuum'],
    tags: ['battery', 'hardware'],
    en: {
      titles: ['{Battery life|Slow charging|<product> battery question|Runs down quickly}'],
      openings: [
        'The battery in my <product> {lasts half as long as it used to|takes all day to charge|never gets past 80%}.',
        'I {have to|seem to} recharge the <product> {far more often than advertised|more and more often}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{バッテリーの持ち|充電が遅いです|<product>の充電について}'],
      openings: [
        '<product>のバッテリー{の持ちが以前の半分ほどになりました|の充電に丸一日かかります|が80%までしか充電されません}。',
        '<product>を充電する回数が、{カタログの目安よりずっと多いです|だんだん増えてきました}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
