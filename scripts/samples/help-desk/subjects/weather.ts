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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{寒波でドアホンが動きません|ドアホンの凍結|低温でバッテリーが切れます}'],
      openings: [
        '寒波が来てから、ドアホンのバッテリーが{数時間で切れます|まったく持ちません|毎晩空になります}。',
        '寒波で{氷点下<few>度まで冷え込み|氷点下の日が続き}、ドアホンが{動かなくなりました|起動しません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{猛暑でタワーファンが止まります|タワーファンのE7表示|E7が出て停止します}'],
      openings: [
        'この猛暑で、タワーファンが{10分|30分|1時間}ほどでE7を表示して{止まります|切れてしまいます}。',
        '{猛暑日の午後になると|一番暑い時間帯に限って}、タワーファンにE7が出て{動きません|停止します}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{台風の停電後、ハブが起動しません|ハブが紫色に点滅|停電からの復旧について}'],
      openings: [
        '台風で{この地域が|町内一帯が|自宅が}停電してから、ハブが紫色に点滅したままです。',
        '台風による停電のあと、ハブが{起動しなくなりました|紫のランプのまま動きません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{加湿器の水漏れ|タンクから水が漏れます|加湿器の下に水たまり}'],
      openings: [
        '加湿器のタンクの{底|継ぎ目|給水弁}から水漏れ{しています|するようになりました}。',
        '{朝起きたら|帰宅したら}加湿器の下に水たまりができていました。タンクからの水漏れ{のようです|だと思います}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
