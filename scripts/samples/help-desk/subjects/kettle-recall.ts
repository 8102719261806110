import type { Subject } from '../subject.ts';

const WHOLE_RECALL = { en: 'Kettle recall', ja: '電気ケトルのリコール' };

export const KETTLE_RECALL: Subject[] = [
  {
    topics: [WHOLE_RECALL, { en: 'Kettle handles overheat', ja: 'ケトルの取っ手の過熱' }],
    tickets: 50,
    period: { shape: 'growing', from: '2025-05-27', days: 14 },
    products: ['kettle'],
    tags: ['safety', 'hardware', 'warranty'],
    en: {
      titles: [
        '{Kettle handle {overheating|gets very hot|is melting}|Scorching kettle handle|Is my kettle safe?}',
      ],
      openings: [
        'The handle of {my|our} kettle {overheats|gets too hot to hold|turns soft} {as the water boils|after a single boil|every time it is used}.',
        '{I|My <housemate>} nearly dropped the kettle because the handle {was scorching|had overheated|had begun to melt}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ケトルの取っ手が{熱くなります|溶けました|過熱します}|電気ケトルの取っ手の異常}'],
      openings: [
        '{お湯を沸かすと|沸騰するたびに}、電気ケトルの取っ手が{持てないほど熱くなります|過熱して柔らかくなります}。',
        '電気ケトルの取っ手が{異常に熱く|過熱していて}、{危うく|<housemate>が}落としそうになりました。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [WHOLE_RECALL, { en: 'Kettle recall: which batches?', ja: 'ケトルのリコール：対象ロットの確認' }],
    tickets: 115,
    period: { shape: 'spike', from: '2025-06-10', days: 12 },
    products: ['kettle'],
    tags: ['recall', 'safety'],
    en: {
      titles: [
        '{Kettle recall|Is my kettle recalled?|Kettle recall: batch number|Checking my batch for the recall}',
      ],
      openings: [
        'I {saw|heard about|read about} the kettle recall {on the news|in the paper|from a neighbour} and {want to check my batch number|wonder whether my batch is affected}.',
        'Is batch {K17|K18|K21|K24} {part of|included in|affected by} the kettle recall?',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{電気ケトルのリコールについて|リコール対象か確認したい|ケトルのリコール：ロット番号}'],
      openings: [
        '{ニュース|新聞|近所の方の話}で電気ケトルのリコールを知り、{ロット番号を確認しています|うちのものが対象ロットか心配です}。',
        'ロット番号{K17|K18|K21|K24}の電気ケトルは、リコールの対象{でしょうか|に含まれますか}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [WHOLE_RECALL, { en: 'Kettle recall: return labels', ja: 'ケトルのリコール：返送用伝票' }],
    tickets: 60,
    period: { shape: 'wave', from: '2025-06-16', days: 18 },
    products: ['kettle'],
    tags: ['recall', 'returns', 'delivery'],
    en: {
      titles: [
        '{Kettle recall: {return label|prepaid label}|No return label for my kettle|Sending back a recalled kettle}',
      ],
      openings: [
        "I {registered|signed up} for the kettle recall, but the prepaid return label {never came|won't download|won't print}.",
        "The post office {refused|wouldn't take} my recalled kettle because the return label {wouldn't scan|has no barcode}.",
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{リコール品の返送用伝票|ケトルの返送ができません|ケトルのリコール：着払い伝票}'],
      openings: [
        '電気ケトルのリコールを申し込みましたが、返送用伝票が{届きません|ダウンロードできません|印刷できません}。',
        'リコールのケトルを{郵便局|コンビニ}に持ち込んだところ、返送用伝票が{読み取れず|使えず}断られました。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
  {
    topics: [
      WHOLE_RECALL,
      { en: 'Kettle recall: waiting for replacements', ja: 'ケトルのリコール：交換品の遅れ' },
    ],
    tickets: 70,
    period: { shape: 'wave', from: '2025-06-28', days: 30 },
    products: ['kettle'],
    tags: ['recall', 'stock', 'refund'],
    en: {
      titles: [
        '{Still no replacement kettle|Kettle recall: {replacement overdue|still waiting}|Where is my replacement kettle?}',
      ],
      openings: [
        "I {sent back|returned} my kettle under the recall {weeks ago|as soon as you asked}, and {the replacement still hasn't come|I'm still waiting for the replacement}.",
        'The replacement kettle {promised in|that you offered with} the recall {is overdue|has been put back again|is on back order}.',
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: ['{ケトルの交換品が届きません|リコールの交換品はいつですか|ケトルのリコール：交換品の遅れ}'],
      openings: [
        'リコールで電気ケトルを{返送しましたが|送り返したのに}、交換品が{まだ届きません|いっこうに来ません}。',
        'リコールの案内にあったケトルの交換品が、{予定を過ぎても届きません|また延期になりました|入荷待ちのままです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
