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
        'I {placed|put in} a pre-order for the robot mower {on launch day|as soon as it was announced} and {have a question|can hardly wait}.',
        "{At last, a robot mower!|Congratulations on the mower launch!} I'm {very close to pre-ordering|keen to join the pre-order list}.",
      ],
      details: [
        'Our lawn is about {200|350|500|800} square metres, {with a steep slope|split by a gravel path|with a pond in the middle}.',
        "{My back is no longer up to mowing|I'd love to get my weekends back|Our petrol mower is on its last legs}.",
        "The launch page {doesn't give|says nothing about} {the cutting height|the noise level|how it copes with wet grass}.",
        "I'm hoping for the early-bird {bundle with spare blades|offer with the free garage}.",
        'We have {hedgehogs|hens|a tortoise} in the garden, so the blade sensors matter to me.',
        "I'd like to have it {before the grass gets long|by early summer}.",
      ],
      requests: [
        'When {do|will} the first pre-orders ship?',
        'Is the pre-order deposit {refundable|taken straight away}?',
        '{Is there anywhere|Will there be an open day where} I can see the mower {in action|at work}?',
      ],
    },
    ja: {
      titles: ['{ロボット芝刈り機の予約|新発売の芝刈り機について|芝刈り機の先行予約}'],
      openings: [
        '新しいロボット芝刈り機の{発表|紹介動画|広告}を見て、{先行予約したいと思っています|予約を検討しています}。',
        'ロボット芝刈り機を予約する前に、{伺いたいことがあります|うちの芝生に合うか確認させてください}。',
        '{発表当日に|受付開始と同時に}ロボット芝刈り機を予約{した者です|しました。届くのが楽しみです}。',
        '待望のロボット芝刈り機が発表されたので、先行予約{を前向きに考えています|に申し込むつもりです}。',
      ],
      details: [
        '庭の芝生は{50|80|120|200}平米ほどで、{急な傾斜|砂利の小道|小さな池}があります。',
        '{腰を痛めて芝刈りがつらくなりました|毎週末の芝刈りから解放されたいです|今のエンジン式はもう寿命です}。',
        '特設ページには、{刈り高|動作音|雨の日の動作}の説明がありませんでした。',
        '早期予約特典の{替え刃セット|専用ガレージ}にも興味があります。',
        '庭で{犬|ニワトリ|リクガメ}を遊ばせるので、刃の安全センサーが気になります。',
        '{芝が伸びる前|梅雨入り前}には使い始めたいです。',
      ],
      requests: [
        '予約分の出荷は{いつからですか|何月の予定ですか}。',
        '予約金は{キャンセル時に戻りますか|いつ決済されますか}。',
        '芝刈り機の{実演|実物}を見られる場所はありますか。',
      ],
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
        'I {came home|looked out of the window} to find the mower {in the middle of the flower bed|ploughing through my flowers}, {well past|far beyond} its boundary.',
      ],
      details: [
        'The boundary {looks right|is drawn correctly} in the app, with a {generous|half-metre} margin.',
        'It {drifts|loses its position|goes astray} {under the apple tree|beside the shed|when the sky is overcast}.',
        "I've {walked the perimeter again|moved the antenna|redrawn the edge} <few> times.",
        "It also {got into|had a go at} {the vegetable patch|the strawberries|next door's roses}.",
        '{My <housemate>|I} had raised those plants from {seed|cuttings}.',
        'The lawn itself {looks lovely|has never looked better}, I admit.',
      ],
      requests: [
        'How do I {keep it out of|stop it entering} the flower beds?',
        'Do I need {a boundary wire|edging stones|a fence} after all?',
        'Can the {satellite positioning|boundary} be made more {accurate|precise}?',
      ],
    },
    ja: {
      titles: ['{芝刈り機が花壇に入ります|境界線を無視します|花壇が荒らされました}'],
      openings: [
        'ロボット芝刈り機が境界線を越えて、花壇の{チューリップ|マリーゴールド|ラベンダー|パンジー}を{刈ってしまいました|なぎ倒しました}。',
        '届いたばかりの芝刈り機が、{何度も|毎回}境界線を無視して花壇に{入り込みます|突っ込みます}。',
        '{帰宅したら|ふと窓の外を見たら}、芝刈り機が境界線を越えて花壇{の真ん中にいました|を走っていました}。',
      ],
      details: [
        'アプリ上の境界線は、{余裕をもって|花壇から50センチ離して}引いてあります。',
        '{柿の木の下|物置の横|曇りの日}だと、位置が{ずれる|分からなくなる}ようです。',
        '{外周の登録|アンテナの設置|境界線の設定}は<few>回やり直しました。',
        '{家庭菜園|イチゴの苗|お隣のバラ}も被害に遭いました。',
        '{<housemate>が|私が}{種|挿し木}から育てた花だったので、ショックです。',
        '芝生の仕上がり自体は{とてもきれいです|申し分ありません}。',
      ],
      requests: [
        '花壇に入らないようにする方法を教えてください。',
        'やはり{境界ワイヤー|縁石|柵}が必要でしょうか。',
        '{衛星測位|境界線}の精度は改善されますか。',
      ],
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
        'The battery pack in {my|our} smart lock {has puffed up like a pillow|is visibly swollen}, and I {gather|hear} that there is a recall.',
        "I'm writing about the smart lock battery recall, as {my pack|the pack on our front door} {is bulging|looks swollen}.",
      ],
      details: [
        'The swelling has {pushed the cover off|cracked the cover|bent the compartment}.',
        "{It is wedged so tightly|It has swollen so much} that I {can't|daren't} {prise|pull} it out.",
        'It {feels warm|gives off a sweet chemical smell|hisses faintly}.',
        'The {deadbolt|bolt} now {sticks halfway|turns very slowly}, so we are back to the metal key.',
        'The pack is marked {LP-20|LP-22} and is {about a year|eighteen months} old.',
        "I'm {uneasy|nervous} about a lithium fire {on our only exit|while we sleep}.",
      ],
      requests: [
        'How {do|should} I {dispose of|get rid of} a swollen pack safely?',
        "{Please send|I'd like} a {new|safe} battery pack {urgently|under the recall}.",
        '{Will you|Can you} send a locksmith to {swap the pack|check the lock}?',
      ],
    },
    ja: {
      titles: ['{電池パックが膨張しています|スマートロックの電池パック回収|電池パックの自主回収について}'],
      openings: [
        '自主回収のお知らせを見てスマートロックを確認したところ、電池パックが{膨張していました|膨らんでいました}。',
        '{うち|実家}のスマートロックの電池パックが{膨張しており|膨らんできており}、自主回収の対象のようです。',
        'スマートロックの電池パックが{ぱんぱんに|見て分かるほど}膨張しています。自主回収中と聞きました。',
        'スマートロックの電池パックの自主回収の件です。{玄関|勝手口}のものが膨張して{います|きました}。',
      ],
      details: [
        '膨張でカバーが{押し上げられています|割れてしまいました|閉まりません}。',
        'きつくはまっていて、{取り外せません|無理に外すのは怖いです}。',
        '{触ると熱を持っています|薬品のような甘いにおいがします|かすかにシューという音がします}。',
        '施錠{が途中で止まる|の動きが鈍い}ので、今は金属の鍵を使っています。',
        '型番は{LP-20|LP-22}で、{1年|1年半}ほど使いました。',
        'リチウム電池なので、{就寝中|留守中}の発火が心配です。',
      ],
      requests: [
        '膨張した電池パックは、どう{処分|保管}すればよいですか。',
        '{対策済みの|新しい}電池パックを{至急|早めに}送ってください。',
        '作業員の方に{交換|点検}に来ていただけますか。',
      ],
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
        '{Is it true|Have I understood correctly} that the Hub Classic {is being retired|will be switched off|loses support} next spring?',
      ],
      details: [
        'I bought it {only four years ago|when you first started out}, on the promise of {lifetime|long-term} support.',
        'It {runs|looks after} {a dozen|twenty|over thirty} devices, and I dread pairing them all again.',
        'Making {working|sound} hardware obsolete {only adds to landfill|is terribly wasteful}.',
        "Its successor {has no cable port|won't talk to my older sensors|costs twice as much}.",
        "I set up {another|a second one} for my <relative>, who {won't cope with a change|can't afford to upgrade}.",
        'I could live without new features, as long as it keeps running.',
      ],
      requests: [
        'Will the Hub Classic {still work|carry on} locally after {the shutdown|its retirement}?',
        'Is there {an upgrade offer|a migration tool} for Classic owners?',
        'Please {postpone the retirement|publish the source code so that owners can keep it alive}.',
      ],
    },
    ja: {
      titles: ['{初代ハブのサポート終了について|サポート終了後の初代ハブ|初代ハブは使えなくなりますか}'],
      openings: [
        '初代ハブが{来春|来年}でサポート終了になると{知り、残念です|聞いて驚いています}。',
        '初代ハブのサポート終了の通知が来ましたが、{まだ問題なく動いています|家じゅうの機器がこれ頼みです}。',
        '初代ハブが来春でサポート終了というのは{本当でしょうか|決定事項ですか}。',
      ],
      details: [
        '{長く使えると聞いて|発売当初に}購入し、まだ{4|5}年しかたっていません。',
        '{10|20|30}台以上の機器をつないでいて、登録し直すのは大変です。',
        'まだ使える製品を廃棄するのは{もったいないです|環境にも良くないと思います}。',
        '後継機は{有線LANがありません|古いセンサーに対応していません|値段が倍もします}。',
        '<relative>の家にも設置していますが、{買い替えは難しそうです|自分で移行するのは無理だと思います}。',
        '新機能は要らないので、今のまま動けば十分です。',
      ],
      requests: [
        'サポート終了後も、初代ハブは{宅内だけなら使えますか|オフラインで動きますか}。',
        '後継機への{優待販売|移行ツール}はありますか。',
        'サポート終了の{延期|見直し}をお願いしたいです。',
      ],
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
        "How does the recycling trade-in work? {I've found|We have} an old <product> {in the loft|at the back of a cupboard}.",
      ],
      details: [
        'It is <few> years old and {still works|looks a bit battered|is missing its cable}.',
        "The online valuation {offered only $5|doesn't list my model|gave me two different quotes}.",
        "I'd {much rather|prefer to} see it {recycled|refurbished} than thrown away.",
        'I also have {a bag of old chargers|one from another maker} to get rid of.',
        "I'd put the trade-in credit towards the latest model.",
      ],
      requests: [
        '{What|How much} is the trade-in worth?',
        'Where do I {take|send} it for recycling?',
        'How long does the trade-in {offer|scheme} run?',
      ],
    },
    ja: {
      titles: ['{下取りキャンペーンについて|古い<product>の下取り|下取りの査定}'],
      openings: [
        '下取りキャンペーンで、古い<product>を{リサイクルに出したいです|引き取ってもらいたいです}。',
        '{チラシ|店頭のポスター}で下取りキャンペーンを知りました。使っていない<product>があります。',
        '下取りキャンペーンの仕組みを教えてください。{押し入れ|物置}から古い<product>が出てきました。',
      ],
      details: [
        '<few>年前のもので、{まだ動きます|傷が目立ちます|ケーブルはありません}。',
        'オンライン査定では、{500円にしかなりませんでした|型番が選べませんでした|毎回違う金額が出ます}。',
        '粗大ごみに出すより、{リサイクル|再利用}してもらえるほうが嬉しいです。',
        '{古い充電器|他社の製品}も一緒に手放したいです。',
        '下取り額は、最新モデルの購入に充てるつもりです。',
      ],
      requests: [
        '下取り{価格|の査定額}はいくらぐらいになりますか。',
        '下取り品はどこへ{持ち込めば|送れば}よいですか。',
        '下取りキャンペーンはいつまでですか。',
      ],
    },
  },
];
