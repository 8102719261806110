import type { Subject } from '../subject.ts';

export const WEATHER: Subject[] = [
  {
    topics: [{ en: 'Doorbells die in the cold snap', ja: '寒波でドアホンが停止' }],
    tickets: 85,
    period: { shape: 'wave', from: '2025-01-16', days: 13 },
    products: ['doorbell'],
    tags: ['weather', 'battery', 'hardware'],
    en: {
      titles: [
        '{Doorbell {dead|frozen} in the cold snap|Doorbell battery and the frost|Too cold for the doorbell?|Cold snap killed my doorbell}',
      ],
      openings: [
        "Since the cold snap {began|set in|arrived}, {my|our} doorbell's battery {goes flat within hours|won't hold a charge|dies every night}.",
        "It is {minus <few>|well below freezing} {here|outside}, and the doorbell {has shut down|has frozen up|won't wake up} in the cold.",
        '{The frost|This cold snap|The freezing weather} seems to have {killed|been too much for|finished off} {my|our} doorbell.',
        'Our doorbell {warns "too cold to charge"|shows a snowflake symbol} and has {not rung|been silent} since the cold snap started.',
      ],
      details: [
        '{There is ice|Frost has formed} {over the lens|around the button|behind the faceplate}.',
        'It {revives|comes back to life} {indoors|by the radiator}, then dies {within an hour|again} outside.',
        'The battery {falls|drops} from {full|90%|80%} to nothing {overnight|once the sun sets}.',
        'The box {claims|says} that it works down to minus twenty.',
        'Our porch {faces north|gets no sun|is open to the wind and snow}.',
        '{The postman|My <relative>|A visitor} {stood shivering outside|waited in the snow} because it never rang.',
      ],
      requests: [
        'Is there {a winter cover|an insulated case|a way to keep it warm}?',
        'Will {freezing|the cold|the frost} {damage|harm} the battery for good?',
        'Would wiring it to the mains {help in this weather|get it through the winter}?',
      ],
    },
    ja: {
      titles: ['{寒波でドアホンが動きません|ドアホンの凍結|低温でバッテリーが切れます}'],
      openings: [
        '寒波が来てから、ドアホンのバッテリーが{数時間で切れます|まったく持ちません|毎晩空になります}。',
        '寒波で{氷点下<few>度まで冷え込み|氷点下の日が続き}、ドアホンが{動かなくなりました|起動しません}。',
        '{この寒波|連日の冷え込み|今回の大寒波}で、ドアホンが{凍結したようです|止まってしまいました}。',
        '寒波の初日からドアホンに{「低温のため充電できません」と出て|雪のマークが出て}、呼び出し音が鳴りません。',
      ],
      details: [
        '{レンズ|ボタンの周り|カバーの内側}に{霜が付いています|氷が張っています}。',
        '{室内|ストーブの前}で温めると復活しますが、外に戻すと{1時間で|すぐに}止まります。',
        '{満充電|残量90%|残量80%}でも、{一晩で|日が沈むと}ゼロになります。',
        '仕様では、氷点下20度まで使えるはずです。',
        '玄関は{北向きです|日が当たりません|雪が吹き込む場所にあります}。',
        '{配達の方|<relative>|お客さん}を、{雪の中|寒い中}で待たせてしまいました。',
      ],
      requests: [
        '{防寒カバー|寒冷地用の部品|凍結を防ぐ方法}はありますか。',
        '{低温|凍結}でバッテリーが傷むことはありませんか。',
        '電源を直結すれば、冬でも使えますか。',
      ],
    },
  },
  {
    topics: [{ en: 'Fans cut out in the heatwave', ja: '猛暑でタワーファンが停止' }],
    tickets: 80,
    period: { shape: 'wave', from: '2025-07-14', days: 15 },
    products: ['fan'],
    tags: ['weather', 'hardware', 'warranty'],
    en: {
      titles: [
        '{Tower fan {cuts out|stops} in the heatwave|Fan shows E7|E7 on my tower fan|Heatwave and no fan}',
      ],
      openings: [
        'In this heatwave {my|our} tower fan {cuts out|switches itself off|stops} after {ten minutes|half an hour|an hour} and shows E7.',
        'The tower fan {keeps flashing|gives up with} E7 {just when the heatwave is at its worst|on the hottest afternoons}.',
        "{The heatwave|This hot spell} {has defeated|is too much for} {my|our} tower fan, which {beeps, shows E7 and stops|won't keep running}.",
        'What does E7 mean? My tower fan has {shown it|been stopping with it} since the heatwave began.',
      ],
      details: [
        'It is {33|35|36|38} degrees in the <room>, even with the {blinds down|curtains drawn}.',
        'The motor {feels|is} {very hot|baking}, and it only restarts after {cooling down|a long rest}.',
        'It {copes|keeps going} on the lowest speed, which {barely stirs the air|is no use in this heat}.',
        'The {vents|grilles} are {clear|clean}, and it is not in direct sun.',
        "{Nobody can sleep|We are sweltering|I'm worried about heatstroke}, as we have no air conditioning.",
        'A fan that only works in cool weather is {not much of a fan|a bad joke}.',
      ],
      requests: [
        'Can the {thermal cut-out|heat sensor} be {reset|adjusted}?',
        'Is E7 {covered by the warranty|a fault, or is it meant to do that}?',
        'I need {a fix|a working fan} before {the next hot day|the heatwave gets any worse}.',
      ],
    },
    ja: {
      titles: ['{猛暑でタワーファンが止まります|タワーファンのE7表示|E7が出て停止します}'],
      openings: [
        'この猛暑で、タワーファンが{10分|30分|1時間}ほどでE7を表示して{止まります|切れてしまいます}。',
        '{猛暑日の午後になると|一番暑い時間帯に限って}、タワーファンにE7が出て{動きません|停止します}。',
        '猛暑になってから、タワーファンが{ピーッと鳴ってE7で止まります|連続運転できません}。',
        'E7とは何のエラーでしょうか。猛暑が始まってから、タワーファンに{毎日|何度も}表示されます。',
      ],
      details: [
        '<room>の室温は、{カーテンを閉めても|日中は}{33|35|36|38}度あります。',
        'モーター部分がかなり熱く、{冷めるまで|しばらく休ませないと}再開できません。',
        '風量を最弱にすれば動きますが、{まったく涼しくありません|この暑さでは役に立ちません}。',
        '{吸気口はきれいで|ほこりは詰まっておらず}、直射日光も当たっていません。',
        'エアコンがないので、{熱帯夜は眠れません|熱中症が心配です}。',
        '暑い日に使えない扇風機では{意味がありません|困ります}。',
      ],
      requests: [
        '{温度センサー|保護装置}を{解除|調整}する方法はありますか。',
        'E7は{保証の対象ですか|故障でしょうか、それとも仕様でしょうか}。',
        '猛暑が続く予報なので、{早めの対応をお願いします|至急対策を教えてください}。',
      ],
    },
  },
  {
    topics: [{ en: 'Hubs fail after the storm', ja: '台風の停電後にハブが起動しない' }],
    tickets: 75,
    period: { shape: 'spike', from: '2025-09-27', days: 8 },
    products: ['hub'],
    tags: ['weather', 'connectivity', 'hardware'],
    en: {
      titles: [
        '{Hub {dead|blinking purple} after the storm|Purple light after power cut|Storm knocked out my hub}',
      ],
      openings: [
        '{The storm|The big storm} caused a power cut {here|in our street|across town}, and the hub has been blinking purple ever since.',
        "{Our|My} hub {won't start|only shows a purple light} after the power cut during the storm.",
        "The storm {brought down the power lines|blacked out our village|cut our power for <few> hours}, and now the hub {just blinks purple|won't boot}.",
        '{Everything else|Every other appliance} {survived|came back after} the storm, but the hub is stuck {blinking purple|on a purple light}.',
      ],
      details: [
        'The electricity {went on and off|surged} several times {during the gale|as the lightning struck}.',
        "{Holding the reset pin|Unplugging it overnight|Another power adapter} {made no difference|didn't help}.",
        "Purple {isn't mentioned|is not one of the colours} in the manual.",
        'It was {on a surge protector|well away from any water}.',
        'None of our {lights|sensors|timers} {respond|work} without it.',
        'With {a fallen tree|missing roof tiles|a flooded cellar} to deal with, I could do without this.',
      ],
      requests: [
        'What does the purple light mean{, and can I fix it myself|}?',
        'Is {storm|surge|power cut} damage covered?',
        'Is there a recovery mode that {keeps my settings|will bring the hub back}?',
      ],
    },
    ja: {
      titles: ['{台風の停電後、ハブが起動しません|ハブが紫色に点滅|停電からの復旧について}'],
      openings: [
        '台風で{この地域が|町内一帯が|自宅が}停電してから、ハブが紫色に点滅したままです。',
        '台風による停電のあと、ハブが{起動しなくなりました|紫のランプのまま動きません}。',
        '台風で{電線が切れて|<few>時間ほど}停電し、復旧後もハブ{が紫色に点滅するだけです|だけ立ち上がりません}。',
        '台風の停電のあと、ほかの家電は無事でしたが、ハブだけ紫色の点滅が{続いています|止まりません}。',
      ],
      details: [
        '{暴風|落雷}の最中に、電気が何度もついたり消えたりしました。',
        '{リセットボタンの長押し|一晩の放電|アダプターの交換}も効果がありませんでした。',
        '説明書には、紫色のランプの説明がありません。',
        '{雷ガード付きのタップを使っていました|浸水や水ぬれはありません}。',
        'ハブがないと、{照明|センサー|タイマー}が一切動きません。',
        '{倒木|屋根の修理|雨漏り}の対応にも追われていて、{参っています|手が回りません}。',
      ],
      requests: [
        '紫色の点滅は{何を意味していますか|自分で直せますか}。',
        '{台風|停電|落雷}による故障は保証されますか。',
        '設定を残したままハブを復旧する方法はありますか。',
      ],
    },
  },
  {
    topics: [{ en: 'Humidifier tanks leak', ja: '加湿器のタンクの水漏れ' }],
    tickets: 95,
    period: { shape: 'growing', from: '2025-12-08', days: 24 },
    products: ['humidifier'],
    tags: ['hardware', 'safety', 'returns'],
    en: {
      titles: [
        '{Humidifier {is leaking|leak}|Leaking water tank|Puddle under the humidifier|Humidifier tank leaks}',
      ],
      openings: [
        '{My|Our} humidifier {is leaking|leaks|drips} from {the bottom of the tank|a seam in the tank|around the tank valve}.',
        '{I woke up to|We came home to|I keep finding} a puddle under the humidifier, and the tank {is clearly leaking|seems to leak}.',
        'Water {seeps|trickles|dribbles} out of {my|our} new humidifier, {even when it is switched off|whenever the tank is full}.',
        'The tank of the humidifier I bought {this winter|in November|last month} has {sprung a leak|started leaking}.',
      ],
      details: [
        'I can see a hairline crack {beside the cap|along the seam|near the valve}.',
        "The rubber {seal|gasket} {looks warped|has shrunk|won't stay in its groove}.",
        'It loses {a cupful|half the tank|about a litre} {overnight|in a few hours}.',
        "I've {tightened the cap|reseated the tank|stood it on a level tray}, and it still {leaks|drips}.",
        'The leak has {stained the floorboards|soaked the carpet|ruined a shelf} in the <room>.',
        'The water {came close to|nearly reached} {a power strip|the socket}, which {scared me|is dangerous}.',
        '{Recent reviews mention|My <relative> has} the same leak.',
      ],
      requests: [
        "{Could you|Can you} send a {new tank|tank that doesn't leak|new seal}?",
        "Is this a {known defect|design fault} in {the humidifier|this winter's tanks}?",
        '{Will you pay for|Who covers} any water damage?',
      ],
    },
    ja: {
      titles: ['{加湿器の水漏れ|タンクから水が漏れます|加湿器の下に水たまり}'],
      openings: [
        '加湿器のタンクの{底|継ぎ目|給水弁}から水漏れ{しています|するようになりました}。',
        '{朝起きたら|帰宅したら}加湿器の下に水たまりができていました。タンクからの水漏れ{のようです|だと思います}。',
        '新しい加湿器が、{電源を切っていても|タンクを満水にすると}水漏れします。',
        '{この冬|11月に|先月}買った加湿器のタンクから、水漏れが始まりました。',
      ],
      details: [
        'よく見ると、{キャップの横|継ぎ目|弁の近く}に細い亀裂があります。',
        'ゴムのパッキンが{ゆがんでいます|縮んでいるようです|溝から浮いています}。',
        '{一晩|数時間}で、{コップ1杯|タンクの半分|1リットル}ほど漏れます。',
        '{キャップを締め直しても|タンクを付け直しても|水平な場所に置いても}止まりません。',
        '水漏れで<room>の{床にしみができました|カーペットがびしょぬれです|棚が傷みました}。',
        '{電源タップ|コンセント}の近くまで水が広がり、{ひやりとしました|漏電が心配です}。',
        '{最近のレビューにも|<relative>の家でも}同じ水漏れが{出ているようです|あるようです}。',
      ],
      requests: [
        '{新しいタンク|交換用のパッキン}を送っていただけますか。',
        '{加湿器|今年のタンク}の{設計上の欠陥|初期不良}ではないでしょうか。',
        '水漏れによる被害は補償されますか。',
      ],
    },
  },
];
