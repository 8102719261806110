import { ALL_YEAR } from '../calendar.ts';
import { CONNECTED } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const EVERYDAY_SETUP: Subject[] = [
  {
    topics: [],
    tickets: 180,
    period: ALL_YEAR,
    products: CONNECTED,
    tags: ['connectivity', 'setup'],
    en: {
      titles: [
        "{Wi-Fi {trouble|problem}|<product> {offline|won't connect}|Connection problem|Network trouble}",
      ],
      openings: [
        "{My|Our} <product> {keeps dropping off|won't join|can't find} the {Wi-Fi|home network|wireless network}.",
        "Since we {changed routers|moved house|switched broadband provider}, the <product> {shows as offline|won't stay connected|fails to pair}.",
        '{Setup|Pairing} of my <product> {stalls|gives up|times out} at "{joining network|obtaining address|searching}".',
        '{Every evening|About once an hour|Most nights} the <product> loses its {connection|Wi-Fi signal} for {a few minutes|no reason I can see}.',
        "I {can't get|have spent all <weekday> trying to get} the <product> {online|onto our Wi-Fi}.",
      ],
      details: [
        'The router is {only <few> metres away|in the <room>|on the floor above|behind a thick stone wall}.',
        '{Our phones and laptops|All our other gadgets|The television and the printer} {connect|work} {happily|without trouble}.',
        'We {use|have} {a mesh system|a range extender|a combined 2.4 and 5 GHz network}.',
        "I've {rebooted the router|changed the channel|done a factory reset|given it a fixed address}, {which helped for a day|with no luck}.",
        "It {did connect|works} through my phone's hotspot.",
        'The network name has {a space|an apostrophe|an emoji} in it, if that matters.',
        '{Our provider|The broadband engineer} says that the line is {fine|healthy}.',
        'There are {dozens of|a great many} other networks in our {building|street}.',
      ],
      requests: [
        '{Which|What} router settings {does it need|should I use}?',
        '{What else can I try|Any ideas|What am I doing wrong}?',
        'Would {a booster|a separate guest network|an ethernet adapter} help?',
      ],
    },
    ja: {
      titles: ['{Wi-Fiの調子が悪いです|<product>がオフラインになります|接続のトラブル|ネットワーク設定}'],
      openings: [
        '<product>が{Wi-Fi|自宅の無線LAN}{につながりません|からすぐ切断されます|を見つけられません}。',
        '{ルーターを買い替えて|引っ越して|回線を乗り換えて}から、<product>{がオフラインのままです|の接続が安定しません}。',
        '<product>の{初期設定|ペアリング}が、「{接続中|アドレス取得中|検索中}」から進みません。',
        '{毎晩|1時間に1回ほど|夕方になると}、<product>の{通信|Wi-Fi}が{数分間|急に}途切れます。',
        '{<weekday>に一日かけても|何をしても}、<product>をネットにつなげられません。',
      ],
      details: [
        'ルーターは{<few>メートルほどの距離|<room>|上の階|コンクリート壁の向こう}にあります。',
        '{スマホやパソコン|ほかの機器|テレビやプリンター}は{問題なくつながります|普通に使えています}。',
        '{メッシュWi-Fi|中継器|2.4GHzと5GHzの自動切り替え}を使っています。',
        '{ルーターの再起動|チャンネルの変更|本体の初期化|IPアドレスの固定}は{試しました|効果がありませんでした}。',
        'スマホのテザリングでは接続できました。',
        'ネットワーク名に{空白|記号|日本語}が入っていますが、関係あるでしょうか。',
        '{プロバイダー|回線業者}には、異常はないと言われました。',
        '集合住宅で、周りの電波がかなり多いです。',
      ],
      requests: [
        'ルーター側で必要な設定を教えてください。',
        'ほかに{試せること|確認する点}はありますか。',
        '{アンテナの増設|ゲスト用ネットワーク|有線接続}で改善しますか。',
      ],
    },
  },
  {
    topics: [],
    tickets: 110,
    period: ALL_YEAR,
    products: ['doorbell'],
    tags: ['app', 'setup'],
    en: {
      titles: ['{Doorbell alerts|Doorbell notifications|Motion sensitivity|Getting the alerts right}'],
      openings: [
        '{My|Our} doorbell sends a motion alert for every passing {car|bus|cyclist|pigeon|dog walker}.',
        'I get {dozens of|endless} doorbell notifications {when nobody is there|from shadows on the path|whenever the hedge moves}.',
        'Doorbell notifications reach my phone {a minute late|long after the visitor has left|only some of the time}.',
        'The doorbell {ignores people on the step|misses real visitors} but {reports|alerts me to} {headlights|moths|the flag next door}.',
      ],
      details: [
        'We live {on a busy road|opposite a school|next to a bus stop|on a corner}.',
        "I've {changed the sensitivity|redrawn the motion zone|tilted it downwards}, {to little effect|which helped only slightly}.",
        '"People only" is {switched on|ticked}, {for what it\'s worth|supposedly}.',
        'It is worst {at dusk|on windy days|in the rush hour|when it rains}.',
        'It is mounted {at chest height|on a side wall|above three steps}.',
        'My <housemate> has {muted it altogether|started ignoring it}, which defeats the purpose.',
      ],
      requests: [
        'What settings {do you recommend|work best}?',
        'Can I {set quiet hours|mask out the pavement|have alerts for button presses only}?',
        'Would {an angled mount|a different position} {help|be better}?',
      ],
    },
    ja: {
      titles: ['{ドアホンの通知について|ドアホンの通知設定|動体検知の感度|検知の精度について}'],
      openings: [
        '{車|バス|自転車|鳥|散歩中の犬}が通るたびに、ドアホンから通知が{来ます|届きます}。',
        '{誰もいないのに|影が動いただけで|植木が揺れるたびに}、ドアホンの動体検知が反応します。',
        'ドアホンの通知が、{1分ほど遅れて届きます|来客が帰ったあとに届きます|来たり来なかったりします}。',
        'ドアホンが来客には反応せず、{車のライト|虫|隣ののぼり}ばかり検知します。',
      ],
      details: [
        '家は{交通量の多い道路沿い|学校の向かい|バス停の前|角地}にあります。',
        '{感度|検知エリア|カメラの角度}を調整しましたが、{あまり変わりません|少し良くなった程度です}。',
        '「人物のみ」の設定はオンにしています。',
        '{夕方|風の強い日|通勤の時間帯|雨の日}は特にひどいです。',
        '{胸の高さ|門柱|玄関の横壁}に取り付けています。',
        '<housemate>はもう通知を切ってしまいました。',
      ],
      requests: [
        'おすすめの設定を教えてください。',
        '{時間帯で通知を止める|歩道を対象外にする|ボタンを押したときだけ通知する}ことはできますか。',
        '設置場所を変えたほうがよいでしょうか。',
      ],
    },
  },
  {
    topics: [],
    tickets: 100,
    period: ALL_YEAR,
    products: ['thermostat', 'lock', 'doorbell'],
    tags: ['setup', 'hardware'],
    en: {
      titles: ['{Installation help|Fitting the <product>|Putting up my <product>|Mounting question}'],
      openings: [
        "I'm {halfway through|having trouble} {installing|fitting} the <product>, and step <few> of the {manual|guide} {makes no sense to me|has me stumped}.",
        "The {bracket|mounting plate} for my new <product> {doesn't line up with the old holes|won't sit flat|seems too wide}.",
        "I'd like some {advice|guidance} before I {drill any holes for|put up|wire in} the <product>.",
        "The {screws|fixings|wall plugs} that came with the <product> {are too short|don't match the diagram|are not all there}.",
      ],
      details: [
        'The house {dates from the 1930s|is newly built|is an old farmhouse}, and nothing in it is {standard|quite square}.',
        "I rent, so {it has to come off without a trace|I can't make big changes}.",
        'The old unit had {two|three|four} wires, {none of them labelled|all the same colour}.',
        'The surface is {uneven|very hard|rather thin}.',
        'The {pictures|drawings} in the booklet {show a different model|are too small to follow}.',
        'I have {a drill and a spirit level|only basic tools} and {some|very little} experience.',
        'I can send a photo of {what I have so far|the spot}.',
      ],
      requests: [
        '{Do you offer|Can I book} {professional installation|a fitter}?',
        'Is there {an adapter|a spacer|a drilling template} that would help?',
        'Could someone {talk me through it|guide me} {by phone|on a video call}?',
      ],
    },
    ja: {
      titles: ['{取り付け方法|<product>の設置について|設置の相談|<product>の取り付け}'],
      openings: [
        '<product>を取り付けていますが、{説明書|設置ガイド}の手順<few>{が分かりません|でつまずいています}。',
        '<product>の{取付金具|台座}が、{既存のねじ穴と合いません|浮いてしまいます|大きすぎるようです}。',
        '<product>の{穴あけ|取り付け|配線}をする前に、相談させてください。',
        '<product>に付属の{ねじ|金具|アンカー}が、{短すぎます|図と違います|足りません}。',
      ],
      details: [
        '{築50年の木造住宅|新築の注文住宅|古民家}で、寸法が一般的ではないようです。',
        '賃貸なので、{原状回復できるようにしたいです|大がかりな工事はできません}。',
        '前の機器の配線は{2|3|4}本で、{表示がありません|すべて同じ色です}。',
        '取り付ける面は{でこぼこしています|かなり硬いです|薄い板です}。',
        '説明書の図が{別の機種のものに見えます|小さくてよく見えません}。',
        '{電動ドリルはありますが|工具は最低限しかなく}、日曜大工の経験はほとんどありません。',
        '必要なら、設置場所の写真を送ります。',
      ],
      requests: [
        '取り付け工事を依頼することはできますか。',
        '{アダプター|スペーサー|型紙}は用意されていますか。',
        '{電話|ビデオ通話}で案内していただけないでしょうか。',
      ],
    },
  },
];
