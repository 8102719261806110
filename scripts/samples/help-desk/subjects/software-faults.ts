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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{温度が華氏表示になりました|摂氏に戻せません|華氏表示の不具合}'],
      openings: [
        '温度コントローラーの表示が、{勝手に|一晩で|突然}摂氏から華氏に{変わりました|切り替わりました}。',
        '室温が{66|68|70|72}度と出ていて、どうやら華氏表示に{なっているようです|変わったようです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{電球がちらつきます|<room>の電球のちらつき|調光するとちらつく|スマート電球のちらつき}'],
      openings: [
        '<room>のスマート電球が、{調光すると|暗くすると|明るさを30%以下にすると}ちらつきます。',
        '電球を調光したときのちらつきが{気になります|目立つようになりました}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ファームウェア4.2でマップが消えました|掃除機のマップが消えた|更新後にマップがありません}'],
      openings: [
        'ファームウェア4.2に{更新したら|なってから}、ロボット掃除機のマップが{消えてしまいました|初期化されました}。',
        'ファームウェアの更新後、掃除機が{マップを保存できません|「マップが見つかりません」と言います}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{スピーカーから笑い声がします|夜中の笑い声|スピーカーが勝手に笑います}'],
      openings: [
        '{信じてもらえないかもしれませんが|冗談ではなく}、{夜中に|深夜3時ごろ}スピーカーから笑い声がします。',
        '<room>のスピーカーから{くすくすという|不気味な}笑い声がして、夜中に目が覚めました。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
