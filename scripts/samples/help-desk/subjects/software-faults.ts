import type { Subject } from '../subject.ts';

export const SOFTWARE_FAULTS: Subject[] = [
  {
    topics: [{ en: 'Thermostats switch to Fahrenheit', ja: '温度表示が華氏になる' }],
    tickets: 35,
    period: { shape: 'spike', from: '2025-02-22', days: 8 },
    products: ['thermostat'],
    tags: ['firmware', 'setup'],
    en: {
      titles: ['{Thermostat stuck in Fahrenheit|Fahrenheit instead of Celsius|How do I get Celsius back?}'],
      openings: [
        '{My|Our} thermostat {switched|changed|jumped} from Celsius to Fahrenheit {overnight|all by itself|without warning}.',
        'The thermostat {now shows|suddenly reads} {66|68|70|72} degrees, which I {assume|take it} is Fahrenheit.',
        '{I think in Celsius|We have always used Celsius}, but the thermostat {has decided on|now insists on} Fahrenheit.',
      ],
      details: [
        'The units setting {flips back|reverts} {within a minute|as soon as I save it|every night}.',
        'The app says Celsius while the {dial|wall display} says Fahrenheit.',
        'My <housemate> set it to {20|21|22} degrees, and {the heating never came on|the house was icy by morning}.',
        '{For a moment I thought|My <relative> was convinced} that the house was on fire.',
        "{I've taped a conversion chart to the wall|I'm tired of converting in my head}.",
      ],
      requests: [
        'How do I {get Celsius back|lock it to Celsius}?',
        '{Is a fix coming for|Do you know about} this Fahrenheit {bug|glitch}?',
      ],
    },
    ja: {
      titles: ['{温度が華氏表示になりました|摂氏に戻せません|華氏表示の不具合}'],
      openings: [
        '温度コントローラーの表示が、{勝手に|一晩で|突然}摂氏から華氏に{変わりました|切り替わりました}。',
        '室温が{66|68|70|72}度と出ていて、どうやら華氏表示に{なっているようです|変わったようです}。',
        'ずっと摂氏で使っていた温度コントローラーが、華氏{でしか表示されなくなりました|表示から戻りません}。',
      ],
      details: [
        '単位の設定を直しても、{1分ほどで|保存した途端に|翌朝には}華氏に戻ります。',
        'アプリは摂氏なのに、{本体|壁のパネル}だけ華氏です。',
        '<housemate>が{20|21|22}度に設定したところ、{暖房がまったく入りませんでした|朝には家が冷え切っていました}。',
        '数字を見て、{一瞬火事かと思いました|<relative>が腰を抜かしました}。',
        '{換算表を壁に貼って|いちいち暗算で換算して}しのいでいます。',
      ],
      requests: ['摂氏に{戻す|固定する}方法を教えてください。', '華氏になる不具合の修正予定はありますか。'],
    },
  },
  {
    topics: [{ en: 'Bulbs flicker when dimmed', ja: '電球のちらつき' }],
    tickets: 85,
    period: { shape: 'growing', from: '2025-02-25', days: 70 },
    products: ['bulb'],
    tags: ['firmware', 'hardware'],
    en: {
      titles: [
        '{Bulbs flicker when dimmed|Flickering {bulb|light} in the <room>|Flicker at low brightness|Smart bulb flickering}',
      ],
      openings: [
        'The smart bulb in {my|our} <room> {flickers|has started to flicker} {when it is dimmed|at low brightness|below 30% brightness}.',
        "{I've noticed|There is} {a faint|an annoying|a rapid} flicker from {my|our} bulbs whenever {I dim them|they are dimmed}.",
        '{Our|My} dimmed bulbs {flicker like candles|have developed a flicker|keep flickering}{ in the evening|, especially on warm white|}.',
        '{At first I thought I was imagining it|It was barely noticeable at first}, but the <room> bulb {definitely flickers|is flickering more and more}.',
      ],
      details: [
        'At full brightness the light is {perfectly steady|fine}.',
        '{It began with one lamp|Only one did it last month}, and now <few> of them do it.',
        'I {moved the bulb to another socket|tried a different lamp}, and the flicker {followed it|was just the same}.',
        'An electrician {checked the wiring|tested the circuit} and found {nothing wrong|no fault}.',
        'The {strobing|pulsing|flickering} {gives me a headache|makes reading impossible|keeps the baby awake}.',
        '{In a slow-motion video|On camera} it shows up as {dark bands|a steady pulse}.',
      ],
      requests: [
        'Is the flicker {a known fault|something that an update can cure}?',
        '{Do I need|Should I buy} new bulbs, or can the dimming be fixed?',
        'How can I dim the lights without {the flicker|them flickering}?',
      ],
    },
    ja: {
      titles: ['{電球がちらつきます|<room>の電球のちらつき|調光するとちらつく|スマート電球のちらつき}'],
      openings: [
        '<room>のスマート電球が、{調光すると|暗くすると|明るさを30%以下にすると}ちらつきます。',
        '電球を調光したときのちらつきが{気になります|目立つようになりました}。',
        '{夜、|電球色で}明るさを落とすと、電球が{ろうそくのようにちらつきます|チカチカとちらつきます}。',
        '最初は気のせいかと思いましたが、<room>の電球のちらつきが{ひどくなってきました|はっきり分かるようになりました}。',
      ],
      details: [
        '明るさを最大にすると{安定します|まったく問題ありません}。',
        '{初めは|先月は}1個だけでしたが、今は<few>個で起きています。',
        '別の{ソケット|照明器具}に付け替えても、ちらつきは{同じでした|変わりません}。',
        '電気工事店に{配線|回路}を見てもらいましたが、異常はありませんでした。',
        'ちらつきのせいで{頭が痛くなります|読書ができません|赤ちゃんが寝つきません}。',
        'スローで撮影すると、{しま模様|明滅}がはっきり映ります。',
      ],
      requests: [
        'ちらつきは{既知の不具合ですか|アップデートで直りますか}。',
        '電球を{買い替える|交換する}しかないのでしょうか。',
        'ちらつかずに調光する方法があれば教えてください。',
      ],
    },
  },
  {
    topics: [{ en: 'Firmware 4.2 wipes vacuum maps', ja: 'ファームウェア4.2でマップが消える' }],
    tickets: 150,
    period: { shape: 'spike', from: '2025-05-13', days: 14 },
    products: ['vacuum'],
    tags: ['firmware', 'app'],
    en: {
      titles: [
        '{Firmware 4.2 {wiped|erased|deleted} my map|Vacuum map gone|Vacuum lost its map|Map missing after firmware update}',
      ],
      openings: [
        "Firmware 4.2 has {wiped|erased|deleted} {my|our} robot vacuum's {map|floor map|map of the house}.",
        '{Since|Ever since} the firmware update, the vacuum {has forgotten its map|can\'t save a map|says "map not found"}.',
        '{My|Our} vacuum installed firmware 4.2 {overnight|by itself|on <weekday>} and woke up {with a blank map|with no map|completely lost}.',
        'The floor map that {took a week to get right|I spent hours editing} {vanished|was erased} {with|after} firmware 4.2.',
        '{Something is wrong with|Please look into} firmware 4.2: the vacuum {starts every run with an empty map|draws a new map each day|has lost the whole map}.',
      ],
      details: [
        'All my {no-go zones|room names|virtual walls} {went with it|have gone too}.',
        "It {wanders in circles|bumps into the furniture|heads straight for the stairs} and can't find its dock.",
        'I {remapped|let it map} the {ground floor|whole flat} <few> times, but it forgets {as soon as it docks|again by morning}.',
        '"Restore map" {is greyed out|does nothing|only offers an empty backup}.',
        "Without its zones, it {dragged the dog's bowl across the room|ate a phone cable|got stuck under the sofa}.",
        'Scheduled cleaning {fails|is cancelled} because the <room> {"does not exist"|is no longer on the map}.',
        'Version 4.1 {was flawless|never had this trouble}.',
      ],
      requests: [
        'Can I {roll back|downgrade} to the {previous|old} firmware?',
        '{Is my old map|Is the map} {saved|backed up} anywhere{ on your side|}?',
        'When will {a fix|a patch|firmware 4.3} be {released|ready}?',
      ],
    },
    ja: {
      titles: ['{ファームウェア4.2でマップが消えました|掃除機のマップが消えた|更新後にマップがありません}'],
      openings: [
        'ファームウェア4.2に{更新したら|なってから}、ロボット掃除機のマップが{消えてしまいました|初期化されました}。',
        'ファームウェアの更新後、掃除機が{マップを保存できません|「マップが見つかりません」と言います}。',
        '{夜のうちに|自動で|<weekday>に}ファームウェア4.2が入り、掃除機のマップが{真っ白になりました|なくなっていました}。',
        '{1週間かけて作った|何時間もかけて編集した}間取りのマップが、ファームウェア4.2で消えました。',
        'ファームウェア4.2の不具合だと思いますが、掃除機が{毎回マップを作り直します|マップをまったく覚えません}。',
      ],
      details: [
        '{進入禁止エリア|部屋の名前|仮想の壁}も{一緒に消えました|すべてなくなりました}。',
        '{同じ場所をぐるぐる回って|家具にぶつかってばかりで}、充電台に戻れません。',
        '<few>回マッピングし直しましたが、{充電台に戻ると|翌朝には}また忘れています。',
        '「マップを復元」{のボタンは押せません|を選んでも何も起きません}。',
        '禁止エリアに入り込んで、{犬の水皿をひっくり返しました|ケーブルを巻き込みました|ソファの下で止まっていました}。',
        '<room>がマップにないため、予約した掃除も{始まりません|中止されます}。',
        'バージョン4.1では{何の問題もありませんでした|快調でした}。',
      ],
      requests: [
        '以前のファームウェアに{戻す方法はありますか|戻せませんか}。',
        '元のマップのバックアップは{残っていませんか|そちらにありますか}。',
        '{修正版|ファームウェア4.3}の配信は{いつですか|いつごろになりますか}。',
      ],
    },
  },
  {
    topics: [{ en: 'Speakers giggle at night', ja: 'スピーカーから夜中に笑い声' }],
    tickets: 40,
    period: { shape: 'wave', from: '2025-07-28', days: 12 },
    products: ['speaker'],
    tags: ['firmware', 'privacy'],
    en: {
      titles: ['{Speaker giggles at night|Creepy giggling|Why is my speaker laughing?|Giggling speaker}'],
      openings: [
        "{This sounds silly|I promise I'm not joking}, but {my|our} speaker {giggles|lets out a giggle} {in the middle of the night|at three in the morning|after midnight}.",
        '{We were|I was} woken {last night|twice this week} by {giggling|a creepy giggle} from the speaker in the <room>.',
        '{Is my speaker haunted?|I think our speaker is haunted.} It {giggles|starts giggling} {at night|in the small hours} when nobody has spoken.',
      ],
      details: [
        'It is a {short|soft|childlike} laugh, {followed by silence|and then the ring glows green}.',
        'Nothing {appears|is listed} in the voice history.',
        "{Muting the microphone|Night mode|Turning the volume down} {makes no difference|doesn't stop the giggle}.",
        '{The dog|My <housemate>|Our guest} {refuses to go in there now|was terrified}.',
        "I {finally|have} managed to record the {laughter|giggling}, in case you don't believe me.",
        'For now it spends the night {in the shed|unplugged|under a cushion}.',
      ],
      requests: [
        '{Has it been hacked|Is somebody listening}, or is this {a prank|a bug}?',
        'Please {make the giggling stop|tell me what is so funny}.',
      ],
    },
    ja: {
      titles: ['{スピーカーから笑い声がします|夜中の笑い声|スピーカーが勝手に笑います}'],
      openings: [
        '{信じてもらえないかもしれませんが|冗談ではなく}、{夜中に|深夜3時ごろ}スピーカーから笑い声がします。',
        '<room>のスピーカーから{くすくすという|不気味な}笑い声がして、夜中に目が覚めました。',
        '{怪奇現象のようですが|誰も話しかけていないのに}、{真夜中|明け方}にスピーカーが笑い声を上げます。',
      ],
      details: [
        '{短い|小さな|子どものような}笑い声で、{そのあとは無音です|同時にランプが緑に光ります}。',
        '音声の履歴には何も残っていません。',
        '{マイクをオフにしても|おやすみモードでも|音量を下げても}、笑い声は止まりません。',
        '{犬|<housemate>|泊まりに来た友人}が{怖がって近寄りません|すっかりおびえています}。',
        '証拠として、笑い声を録音してあります。',
        '仕方なく、夜は{物置にしまっています|電源を抜いています|座布団をかぶせています}。',
      ],
      requests: [
        '{乗っ取り|盗聴|誰かのいたずら}ではないでしょうか。',
        '笑い声{を止める方法|の原因}を教えてください。',
      ],
    },
  },
];
