import { ALL_YEAR } from '../calendar.ts';
import type { Subject } from '../subject.ts';

export const EVERYDAY_REPAIRS: Subject[] = [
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
        '{My|Our} <product> {has given up|stopped dead|went quiet} {this morning|in mid-use|over the weekend} and shows no sign of life.',
        'I {think|suspect} that the {power supply|circuit board|main switch} in my <product> has failed.',
      ],
      details: [
        'It has {never been dropped|always been treated gently|only had light use}.',
        "I've tried {another socket|a new fuse|a different cable|leaving it off for a day}.",
        'I bought it {directly from you|from a high-street shop|in a sale} and {registered it at the time|still have the receipt}.',
        'The serial number ends in <order>.',
        'It {has already been repaired once|had been a little erratic for a while|gave no warning at all}.',
        'I {believe|think} that the {two-year|extended} warranty still applies.',
        "I'm {handy with a screwdriver|happy to fit a part myself}, if that is allowed.",
      ],
      requests: [
        '{Will|Would} you repair it or {replace|exchange} it?',
        'How long do repairs {take|usually take}?',
        'Is there {a service centre|an approved repairer} near me?',
      ],
    },
    ja: {
      titles: ['{保証について|<product>の修理依頼|<product>が故障しました|保証期間の確認}'],
      openings: [
        '購入から{8|10|14|18|20}か月の<product>ですが、{電源が入らなくなりました|異音がします|ボタンが反応しません|液晶が映りません}。',
        '<product>が{<weekday>から動かない|時々しか動かない|ガリガリと音を立てる}ので、修理を{お願いしたいです|依頼したいです}。',
        '<product>が{今朝|使用中に|週末に}突然止まり、それきり動きません。',
        '<product>の{電源部|基板|スイッチ}が故障した{ようです|のではないかと思います}。',
      ],
      details: [
        '{落としたりぶつけたりしたことはありません|丁寧に使ってきたつもりです|使用頻度は高くありません}。',
        '{別のコンセント|別のケーブル|一日置いてからの再起動}も試しました。',
        '{公式ストア|量販店|通販}で購入し、{製品登録も済んでいます|保証書も手元にあります}。',
        '製造番号の末尾は<order>です。',
        '{以前にも一度修理しています|少し前から調子が悪そうでした}。',
        '{2年保証|延長保証}の期間内だと思います。',
        '部品を送っていただければ、自分で交換することもできます。',
      ],
      requests: [
        '修理と交換の{どちらになりますか|どちらが早いですか}。',
        '修理の{日数|費用}の目安を教えてください。',
        '近くに持ち込める修理窓口はありますか。',
      ],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: ['vacuum'],
    tags: ['maintenance', 'hardware'],
    en: {
      titles: ['{Vacuum maintenance|Vacuum not cleaning well|Vacuum needs some care|Parts for my vacuum}'],
      openings: [
        'The {main brush|roller|side brush} on my robot vacuum {keeps jamming|has stopped turning|is tangled with hair}.',
        '{My|Our} vacuum {leaves crumbs behind|has lost suction|no longer picks up much} on {carpet|rugs|the kitchen tiles}.',
        'The robot vacuum {squeaks|rattles|limps along} and {asks me to check|complains about} its {left wheel|right wheel|roller}.',
        '{The dustbin|The mop pad|The bumper} on my vacuum {needs replacing|is worn out|has seen better days}.',
      ],
      details: [
        'We have {two long-haired dogs|a moulting rabbit|three teenagers|a shaggy rug}, so it works hard.',
        'I {empty the bin|wipe the sensors|cut away the fluff} {after every run|once a week}.',
        'The {bristles|rubber fins} are {splayed|worn flat|starting to tear}.',
        'It {swallowed|ran over} {a sock|a shoelace|a toy brick|a hairband} {last week|recently}.',
        "I can't {get the end cap off|undo the little screw|see any blockage}.",
        'It has run {daily|every other day} for about <few> months.',
      ],
      requests: [
        '{Do you sell|Where can I get} {spares|a service kit}?',
        'How often should {the parts be changed|it be serviced}?',
        'Is there a video on {taking it apart|giving it a deep clean}?',
      ],
    },
    ja: {
      titles: ['{掃除機の調子が悪いです|掃除機の消耗品|掃除機のお手入れ|掃除機の部品について}'],
      openings: [
        'ロボット掃除機の{メインブラシ|ローラー|サイドブラシ}{がすぐ詰まります|が回らなくなりました|に髪の毛が絡まります}。',
        '掃除機の吸引力が落ちて、{カーペット|畳|フローリング}に{ごみ|ほこり|食べかす}が残ります。',
        'ロボット掃除機が{キーキー|ガタガタ}と鳴り、{左の車輪|右の車輪|ローラー}の点検を求めてきます。',
        '掃除機の{ダストボックス|モップ|バンパー}が{傷んできました|古くなってきました}。',
      ],
      details: [
        '{長毛の犬が2匹いる|うさぎを飼っている|家族が多い}ので、かなり酷使しています。',
        '{ごみ捨て|センサーの拭き掃除|糸くずの除去}は{毎回|週に一度}しています。',
        '{ブラシの毛|ゴムの羽根}が{広がって|すり切れて}います。',
        '{先週|最近}、{靴下|靴ひも|おもちゃ|ヘアゴム}を吸い込んだことがあります。',
        '{端のキャップ|小さなねじ}が固くて外せません。',
        '{毎日|一日おきに}動かして、<few>か月ほどになります。',
      ],
      requests: [
        '{交換部品|消耗品のセット}はどこで買えますか。',
        '消耗品の交換時期の目安を教えてください。',
        '{分解|お手入れ}の手順が分かる動画はありますか。',
      ],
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
        '{My|Our} <product> {has furred up|is coated in scale|is shedding white flakes} after a few months of use.',
      ],
      details: [
        '{We live in a hard water area|Our tap water is full of minerals|Our water comes from a well}.',
        'I {rinse|empty|dry} it {daily|most days|every weekend}.',
        '{Lemon juice|Baking soda|A soft sponge} {shifted some of it|made little difference}.',
        "I don't want to {scratch the lining|use harsh chemicals}.",
        'The {corners are|narrow opening is} hard to {reach|get into} with a cloth.',
        'The leaflet only says "clean regularly".',
      ],
      requests: [
        'Is {vinegar|citric acid|a descaling tablet} safe to use?',
        'Can any parts go in the dishwasher?',
        'Would {filtered|bottled|distilled} water {prevent it|help}?',
      ],
    },
    ja: {
      titles: ['{水あかの落とし方|<product>のお手入れ|白い汚れについて}'],
      openings: [
        '<product>の内側に、{白い水あか|カルキの塊|ざらざらした汚れ}が{付いてきました|こびりついています}。',
        '<product>の{洗浄方法|水あかの取り方}を{知りたいです|教えていただきたいです}。',
        '数か月使った<product>から、{水あかがはがれ落ちてきます|白い粉のようなものが出ます}。',
      ],
      details: [
        '{水道水の硬度が高い地域です|ミネラルウォーターを入れています|井戸水を使っています}。',
        '{毎日|週末ごとに}{すすいで|乾かして}います。',
        '{レモン汁|重曹|スポンジ}では{少ししか落ちませんでした|変化がありませんでした}。',
        '{内側を傷つけたくありません|強い洗剤は使いたくありません}。',
        '口が狭く、奥まで手が届きません。',
        '説明書には「定期的に洗浄」としか書かれていません。',
      ],
      requests: [
        '{お酢|クエン酸|市販の洗浄剤}を使っても大丈夫ですか。',
        '食洗機で洗える部品はありますか。',
        '浄水器の水にすれば防げますか。',
      ],
    },
  },
  {
    topics: [],
    tickets: 80,
    period: ALL_YEAR,
    products: ['lock', 'doorbell', 'vacuum'],
    tags: ['battery', 'hardware'],
    en: {
      titles: ['{Battery life|Charging my <product>|<product> battery question|Battery trouble}'],
      openings: [
        'The battery in my <product> {lasts half as long as it used to|takes all day to charge|never gets past 80%}.',
        'I {have to|seem to} recharge the <product> {far more often than advertised|more and more often}.',
        'The battery level on my <product> {jumps about|is stuck at one figure|makes no sense}, so I never know when to charge it.',
        "I'd like to {get more|squeeze longer} out of each charge of my <product>.",
      ],
      details: [
        'It is about <few> months old and gets {ordinary|fairly heavy|light} use.',
        'I use {the charger that came with it|the original cable}.',
        "I've {cleaned the contacts|let it run right down|turned on eco mode}, as the help page suggests.",
        'The low battery warning {comes far too late|never appears}.',
        'My <relative> has the same model, and {that one lasts much longer|has no such trouble}.',
        'Otherwise it {works well|has been faultless}.',
      ],
      requests: [
        'Is this normal{ for its age|}?',
        'Can I {buy a spare battery|replace the battery myself}?',
        "{Is there a way to|How do I} {recalibrate it|check the battery's health}?",
      ],
    },
    ja: {
      titles: ['{バッテリーの持ち|バッテリーの調子|<product>の充電について}'],
      openings: [
        '<product>のバッテリー{の持ちが以前の半分ほどになりました|の充電に丸一日かかります|が80%までしか充電されません}。',
        '<product>を充電する回数が、{カタログの目安よりずっと多いです|だんだん増えてきました}。',
        '<product>のバッテリー残量の表示が{不安定で|当てにならず}、充電のタイミングが分かりません。',
        '<product>のバッテリーを、もう少し長持ちさせたいです。',
      ],
      details: [
        '使い始めて<few>か月で、使用頻度は{普通|やや多め|少なめ}です。',
        '{付属の充電器|純正のケーブル}を使っています。',
        'ヘルプにあった{端子の清掃|完全放電|省電力モード}は試しました。',
        '残量の警告{が出るのが遅すぎます|は一度も出たことがありません}。',
        '<relative>が使っている同じ機種は、もっと長く持つそうです。',
        'それ以外は{快調です|問題なく使えています}。',
      ],
      requests: [
        'これは正常の範囲でしょうか。',
        '予備のバッテリーだけ購入できますか。',
        'バッテリーの劣化具合を調べる方法はありますか。',
      ],
    },
  },
];
