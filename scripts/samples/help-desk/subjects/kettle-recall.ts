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
        'There is a smell of {burning|melting} plastic from my kettle, and the handle {is overheating|is far too hot|has warped}.',
      ],
      details: [
        '{The plastic has|It has} {blistered|bubbled|turned brown} {where it meets the lid|near the switch|along the grip}.',
        'I {burned my thumb|scalded my fingers|got a blister} {making tea|pouring coffee}.',
        'I now {wrap a tea towel round it|wear an oven glove} to pour.',
        'It was {bought in the spring|new in March|fine for the first few weeks}, and I never {overfill it|fill it past the line}.',
        '{With small children in the house|As my elderly <relative> uses it too}, this {frightens me|feels dangerous}.',
        'A wisp of {smoke|steam} {came|escaped} from inside the handle {once|yesterday}.',
      ],
      requests: [
        'Is it safe to {keep using|go on using} the kettle?',
        'Have other {owners|people} reported {overheating|hot|melting} handles?',
        'Please {treat this as a safety matter|have an engineer examine it} before someone is badly hurt.',
      ],
    },
    ja: {
      titles: ['{ケトルの取っ手が{熱くなります|溶けました|過熱します}|電気ケトルの取っ手の異常}'],
      openings: [
        '{お湯を沸かすと|沸騰するたびに}、電気ケトルの取っ手が{持てないほど熱くなります|過熱して柔らかくなります}。',
        '電気ケトルの取っ手が{異常に熱く|過熱していて}、{危うく|<housemate>が}落としそうになりました。',
        '電気ケトルから樹脂の{焦げる|溶ける}においがして、取っ手が{過熱しています|変形しています}。',
      ],
      details: [
        '{ふたの付け根|スイッチの近く|握る部分}の樹脂が、{茶色く変色しています|波打っています}。',
        '{お茶|コーヒー}をいれるときに、{親指|指先|手のひら}を軽くやけどしました。',
        '今は{ふきんを巻いて|鍋つかみを使って}注いでいます。',
        '{春に|3月に}買ったもので、満水線を超えて入れたことはありません。',
        '{小さい子どもがいる|高齢の<relative>も使う}ので、{とても怖いです|危険を感じます}。',
        '{一度|昨日は}、取っ手の隙間から{煙|蒸気}が出ました。',
      ],
      requests: [
        'このままケトルを使い続けて{大丈夫でしょうか|も安全ですか}。',
        '取っ手の過熱について、ほかにも報告は{ありますか|来ていませんか}。',
        '大きな事故になる前に、{至急調査してください|点検をお願いします}。',
      ],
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
        "I {can't tell|am not sure|am trying to work out} whether the kettle recall {covers|applies to} my batch.",
        "Your kettle recall notice {lists several batch numbers|says to look up the batch number}, but {I can't make sense of it|I need some help}.",
      ],
      details: [
        'The {sticker|stamp} on the base {has half worn off|is too faint to read in full|is in tiny print}.',
        'The batch checker on your {recall page|site} {says "unknown"|rejects my serial number|gives a different answer each time}.',
        'Mine is the {one-litre|large|gooseneck} model in {white|black|cream|steel}, bought {in February|around Easter|this spring}.',
        'It has {behaved perfectly|never given any trouble|seemed normal} so far.',
        'I have unplugged it {to be safe|as the recall notice advises|just in case}.',
        "I {also bought|ordered} one {just like it |}for my <relative>, who {lives alone|hasn't heard about the recall}.",
        'I no longer have the {box|receipt|packaging}.',
      ],
      requests: [
        '{Which|Exactly which} batches {are being recalled|does the recall cover}?',
        'If mine is affected, how do I {register for|join} the recall?',
        '{Should I|Do I need to} stop using the kettle {until you confirm|for good}?',
      ],
    },
    ja: {
      titles: ['{電気ケトルのリコールについて|リコール対象か確認したい|ケトルのリコール：ロット番号}'],
      openings: [
        '{ニュース|新聞|近所の方の話}で電気ケトルのリコールを知り、{ロット番号を確認しています|うちのものが対象ロットか心配です}。',
        'ロット番号{K17|K18|K21|K24}の電気ケトルは、リコールの対象{でしょうか|に含まれますか}。',
        '手元の電気ケトルがリコールの対象ロット{かどうか分かりません|に当たるのか調べています}。',
        '電気ケトルのリコールの告知を読みましたが、ロット番号の{見方|確かめ方}が分かりません。',
      ],
      details: [
        '底面の{シール|刻印}が{かすれていて|小さすぎて}、一部しか読めません。',
        'リコールの確認ページでは、{「該当なし」とも「対象」とも出ません|製造番号が受け付けられません}。',
        '{2月|3月|この春}に購入した、{白|黒|ベージュ|ステンレス}の{1リットル|大容量|細口}タイプです。',
        '今のところ、{特に異常はありません|普通に使えています}。',
        '{念のため|告知のとおり}、コンセントは抜いてあります。',
        '{一人暮らしの|遠方の}<relative>にも同じものを贈ったので、そちらも心配です。',
        '{外箱|レシート|保証書}はもう手元にありません。',
      ],
      requests: [
        'リコールの対象ロットを{すべて|正確に}教えてください。',
        '対象だった場合、リコールの申し込みは{どうすればよいですか|どこからできますか}。',
        '確認が取れるまで、ケトルの使用は{中止すべきですか|控えたほうがよいですか}。',
      ],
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
        "My recalled kettle is {boxed up|packed|ready to post}, but I {have no return label|can't get the prepaid label to work}.",
      ],
      details: [
        "The link to the label opens {an empty PDF|a blank page|somebody else's form}.",
        "{I don't own a printer|Our printer is broken|The nearest print shop is miles away}.",
        "The clerk {wanted|asked for} {$12|$15} in postage, which I don't think I should pay for a recall.",
        "The instructions don't say whether to {include the base|pack the cord|send the lid} too.",
        'The box has been {in my hallway|in the boot of my car|by the door} for <few> days.',
        'My recall reference is R<order>.',
      ],
      requests: [
        'Could you {post|email} me a {new|fresh} prepaid label?',
        'Can {someone|a driver} collect the kettle from my {home|office} instead?',
        "Is there a drop-off point that {takes recalled kettles|doesn't need a label}?",
      ],
    },
    ja: {
      titles: ['{リコール品の返送用伝票|ケトルの返送ができません|ケトルのリコール：着払い伝票}'],
      openings: [
        '電気ケトルのリコールを申し込みましたが、返送用伝票が{届きません|ダウンロードできません|印刷できません}。',
        'リコールのケトルを{郵便局|コンビニ}に持ち込んだところ、返送用伝票が{読み取れず|使えず}断られました。',
        'リコールの電気ケトルを{梱包しました|箱に詰めました}が、{着払い伝票|返送用伝票}が{手に入りません|用意できません}。',
      ],
      details: [
        '伝票のリンクを開くと、{白紙のPDF|エラー画面}が表示されます。',
        '自宅にプリンターが{ありません|なく、印刷できる店も遠いです}。',
        '窓口では送料{900|1,200}円と言われましたが、リコールで自己負担はおかしいと思います。',
        '{電源プレート|コード|ふた}も同梱するのか、案内に書かれていません。',
        '箱は<few>日前から{玄関に置いた|車に積んだ}ままです。',
        'リコールの受付番号はR<order>です。',
      ],
      requests: [
        '{着払い伝票|返送用伝票}を{郵送して|再発行して}いただけますか。',
        '{自宅|職場}までケトルの集荷に来ていただくことはできますか。',
        '伝票なしでリコール品を持ち込める{窓口|店舗}はありますか。',
      ],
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
        '{How much longer is the wait|Is there any news of a date} for replacement kettles? Mine went back in the recall.',
      ],
      details: [
        "You confirmed that it reached you, and {promised a replacement within ten days|I've heard nothing since}.",
        'The recall {page|tracker} {has said|still says} "awaiting stock"{| for reference R<order>}.',
        '{We are|I am} {boiling water in a saucepan|making tea in the microwave|borrowing a camping kettle} in the meantime.',
        '{A neighbour|My <relative>|A colleague} applied after me and already has {a replacement|the new kettle}.',
        'I {need hot water for baby bottles|drink a lot of tea}, so the wait is {a real nuisance|wearing thin}.',
        'Any colour will do, {as long as it has the safer handle|if that speeds things up}.',
      ],
      requests: [
        'Please give me a firm date for the replacement{ kettle|}.',
        'Can I have {a refund|my money back|a voucher} instead of {a replacement|waiting}?',
        'Could you lend us a kettle until the replacement {comes|is ready}?',
      ],
    },
    ja: {
      titles: ['{ケトルの交換品が届きません|リコールの交換品はいつですか|ケトルのリコール：交換品の遅れ}'],
      openings: [
        'リコールで電気ケトルを{返送しましたが|送り返したのに}、交換品が{まだ届きません|いっこうに来ません}。',
        'リコールの案内にあったケトルの交換品が、{予定を過ぎても届きません|また延期になりました|入荷待ちのままです}。',
        'リコールに出した電気ケトルの交換品は、{あとどれくらい待てば届きますか|いつ発送されますか}。',
      ],
      details: [
        '受領の連絡{では10日以内に交換とのことでした|を最後に、音沙汰がありません}。',
        'リコールの{進捗ページ|受付番号R<order>の状況}は、ずっと「準備中」です。',
        'その間、{鍋|電子レンジ|キャンプ用のやかん}でお湯を沸かしています。',
        '後から申し込んだ{近所の方|<relative>|同僚}には、もう交換品が届いたそうです。',
        '{赤ちゃんのミルク作り|毎朝のコーヒー}に使うので、{とても不便です|これ以上は待てません}。',
        '{改良された取っ手なら|早く届くなら}、色は何でも構いません。',
      ],
      requests: [
        '交換品の{発送日|正確な納期}を教えてください。',
        '交換品{ではなく|を待たずに}、返金に変更できますか。',
        '交換品が届くまで、代替機を貸していただけませんか。',
      ],
    },
  },
];
