import { GOODS } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const MONEY: Subject[] = [
  {
    topics: [{ en: 'Gift cards rejected', ja: 'ギフトカードが使えない' }],
    tickets: 70,
    period: { shape: 'spike', from: '2025-01-02', days: 14 },
    products: ['store'],
    tags: ['holidays', 'billing', 'order'],
    en: {
      titles: [
        "{Gift card {rejected|not accepted|won't redeem}|Invalid gift card|Zero balance on my gift card}",
      ],
      openings: [
        "{My <relative>|A friend|A colleague} gave me a gift card {for Christmas|over the holidays}, but your {shop|site} {says it is invalid|won't redeem it}.",
        'I {can\'t|am unable to} redeem my {$25|$50|$100} gift card, because {the balance shows as zero|it comes up as "not activated"}.',
        'The gift card {from my Christmas stocking|I won in the office raffle|I got at New Year} {is rejected|comes up as invalid} {whenever I try to spend it|at the till on your site}.',
        "{There seems to be something wrong with|I'm having no luck with} a gift card that {I was given|we received} {in December|for the holidays}.",
      ],
      details: [
        'I scratched off the {silver strip|foil} {carefully|myself}, and {all sixteen digits are legible|the PIN is perfectly clear}.',
        "I've {typed|entered} the digits {with and without spaces|<few> times|very slowly}.",
        'It was bought {at a supermarket|from a department store|at a kiosk}, where {the cashier says it was activated|they told me to contact you}.',
        'It is the {snowflake|reindeer|red and gold} design, and {has never been used|is valid for two years}.',
        'I was {hoping|planning} to put it towards {a speaker|some bulbs|a doorbell} in the January sale.',
        "{It would be awkward|I'd be embarrassed} to tell the giver that the {present|gift} is worthless.",
      ],
      requests: [
        'Could you {activate|reissue} the {gift card|card}{ for me|}?',
        'Can you {add|transfer} the balance to my account {by hand|instead}?',
        '{Would|Will} a photo of the gift card {help|be enough to sort it out}?',
      ],
    },
    ja: {
      titles: ['{ギフトカードが{使えません|無効になります|登録できません}|ギフトカードの残高が0円}'],
      openings: [
        '{お年玉代わりに|クリスマスに|年末に}{<relative>|友人|同僚}からもらったギフトカードが、{無効と表示されます|登録できません}。',
        '{3,000|5,000|10,000}円分のギフトカードを使おうとしたところ、{残高が0円になっています|「有効化されていません」と出ます}。',
        '{忘年会の景品|お歳暮|福袋}でもらったギフトカードが、{何度やっても|購入画面で}{無効になります|はじかれます}。',
        '{年末年始|お正月}にいただいたギフトカードが{使えず困っています|どうしても登録できません}。',
      ],
      details: [
        '裏面のスクラッチは{丁寧に|自分で}削り、{16桁の番号|PINコード}もはっきり読めます。',
        '番号は{ハイフンの有無を変えて|<few>回|一文字ずつ確かめて}入力しました。',
        '購入元の{スーパー|百貨店|コンビニ}では、{有効化済みだと言われました|メーカーに聞くよう言われました}。',
        '{雪の結晶|干支|紅白}の絵柄のカードで、{もちろん未使用です|有効期間は2年とあります}。',
        '初売りで{スピーカー|電球|ドアホン}を買う{つもりでした|のを楽しみにしていました}。',
        '贈ってくれた相手には{言い出しにくいです|聞きづらいです}。',
      ],
      requests: [
        'ギフトカードを{有効化|再発行}して{いただけますか|ください}。',
        '残高をアカウントに{直接|手動で}反映できませんか。',
        'ギフトカードの写真を{送れば確認できますか|お送りしましょうか}。',
      ],
    },
  },
  {
    topics: [{ en: 'Charged twice in March', ja: '3月分の二重請求' }],
    tickets: 110,
    period: { shape: 'spike', from: '2025-03-03', days: 10 },
    products: ['plan'],
    tags: ['billing', 'refund', 'subscription'],
    en: {
      titles: [
        '{Charged twice|Duplicate charge {in March|on my statement}|Double charge for the Plus plan|March payment taken twice}',
      ],
      openings: [
        '{I have been|We were|It looks as though I was} charged twice for {the Plus plan in March|March|my March subscription}.',
        '{There is|I have spotted|I noticed} a duplicate charge from {you|Imaginary Appliances} on my {bank|credit card|March} statement.',
        '{You took|Your system collected} my March payment twice, {a few minutes apart|on the same day|on consecutive days}.',
        '{Why are there|Can you explain} two identical charges for the Plus plan on my March statement?',
      ],
      details: [
        '{Both|The two} {payments|debits|transactions} are for $6 and {have the same reference|have cleared}.',
        'I have only {one subscription|ever had one account}, and {February was billed correctly|this has never happened before}.',
        '{The billing page|My account} lists a single payment, {but the bank shows two|with no trace of the duplicate}.',
        'The {extra|second|duplicate} charge {took me into my overdraft|triggered a fraud alert|pushed my card over its limit}.',
        "My bank {suggested|advised} {asking you before I dispute it|a chargeback, which I'd rather avoid}.",
        '{A friend|My <relative>|A neighbour} was {double charged|charged twice} {too|as well}.',
        'I can send {a screenshot of the statement|both transaction numbers} if {needed|that helps}.',
      ],
      requests: [
        'Please {refund|reverse} the {duplicate charge|second payment}{ as soon as you can| this week|}.',
        '{When|How soon} will the duplicate be {refunded|reversed|paid back}?',
        "{I'd be happy for you to|You could simply} count the extra payment towards April.",
      ],
    },
    ja: {
      titles: ['{二重請求されています|3月分の二重請求|料金が2回引き落とされました|請求の重複について}'],
      openings: [
        '{プラスプランの3月分|3月の月額料金}が{二重請求されています|2回引き落とされています|重複して決済されています}。',
        '{カードの明細|通帳|利用明細}を{見たところ|確認したら}、{御社|架空電器}からの二重請求が{ありました|見つかりました}。',
        '3月分の料金が、{数分違いで|同じ日に|2日続けて}二重に引き落とされています。',
        '3月の明細にプラスプランの請求が2件あります。二重請求{ではないでしょうか|だと思います}。',
      ],
      details: [
        'どちらも600円で、{取引番号も同じです|すでに決済が確定しています}。',
        '契約は1件だけで、{2月までは正常でした|こんなことは初めてです}。',
        '{マイページ|支払い履歴}には1回分しか{載っていません|表示されていません}。',
        '重複した引き落としのせいで、{口座が残高不足になりました|カード会社から確認の電話が来ました}。',
        '{銀行|カード会社}からは、まず御社に問い合わせるよう{言われました|案内されました}。',
        '{友人|<relative>|同僚}も二重請求されたと言っています。',
        '必要であれば、{明細の画像|取引の控え}を{お送りします|提出できます}。',
      ],
      requests: [
        '{重複分|二重請求の分}を{至急|今週中に|}返金してください。',
        '{重複分|余分に払った分}の返金は{いつになりますか|どのように行われますか}。',
        '{返金が難しければ|差し支えなければ}、4月分に充当していただいても構いません。',
      ],
    },
  },
  {
    topics: [{ en: 'Plus plan price rise', ja: 'プラスプランの値上げ' }],
    tickets: 180,
    period: { shape: 'spike', from: '2025-04-01', days: 28 },
    products: ['plan'],
    tags: ['subscription', 'billing', 'feedback'],
    en: {
      titles: [
        '{Price rise|Plus plan price rise|Why the price increase?|From $6 to $9 a month?|Unhappy about the new price}',
      ],
      openings: [
        'I {have just read|was shocked by|am disappointed by} your {email|announcement|notice} about the {Plus plan |}price rise.',
        '{A price rise|An increase} from $6 to $9 a month {is hard to justify|is too steep for me|seems excessive} for the Plus plan.',
        "{I see that|I hear that|So} the Plus plan is going up {by half|by 50%|to $9 a month}, and I'm not {happy about|convinced by|sure I can accept} the price rise.",
        '{As a subscriber for <few> years|Having been with you from the start}, I {feel let down by|want to object to} this price rise.',
        'I have {a question|a complaint|some thoughts} about the price {rise|increase} that {you have just announced|takes effect in May}.',
      ],
      details: [
        "{Nothing new is being added|The features are exactly the same|The service hasn't improved}, so {what are we paying more for?|the increase feels like greed.}",
        '{Groceries|Rent|Energy bills} and everything else have {gone up|got dearer}, and {my budget is stretched|my pension only goes so far|money is tight}.',
        '{A competitor|A rival firm|Another brand} {offers much the same for less|charges half as much|has no monthly fee at all}.',
        'I only use {one camera|the basic features|a fraction of what is included}, so a cheaper tier would suit me.',
        'Over a year that comes to {$36 extra|$108}, which is {not small change|far above inflation}.',
        "{One month's notice|Such short notice} is {a poor reward for loyalty|hardly fair}.",
        '{Unless something changes|At the new price|If it goes ahead}, I will {probably cancel|have to cancel|look elsewhere}.',
      ],
      requests: [
        'Can {existing|long-standing|loyal} customers {keep|stay on} the old {price|rate}?',
        'If I pay for a year {now|up front}, do I avoid the {price rise|increase}?',
        '{Please|I hope you will|I urge you to} {reconsider|think again about} the {price rise|increase}.',
      ],
    },
    ja: {
      titles: ['{値上げについて|プラスプランの値上げ|料金改定のお知らせの件|600円から900円は高すぎます}'],
      openings: [
        'プラスプランの値上げの{お知らせ|メール|案内}を{読みました|見て驚きました|見て、がっかりしています}。',
        '月額600円から900円への値上げは、{納得できません|さすがに高すぎます|正直厳しいです}。',
        'プラスプランが{1.5倍|月額900円}になるそうですが、今回の値上げには{賛成できません|疑問があります}。',
        '{<few>年間|サービス開始から}契約してきましたが、この値上げ{は残念です|には一言申し上げたいです}。',
        '{先日発表された|5月からの}値上げについて、{質問|意見}があります。',
      ],
      details: [
        '{機能が増えるわけでもない|内容は何も変わらない}のに、{料金だけ上がるのは疑問です|便乗値上げに見えます}。',
        '{食費|家賃|電気代}も上がっていて、{家計に余裕がありません|年金暮らしにはこたえます}。',
        '他社には{もっと安い|半額程度の|月額無料の}サービスもあります。',
        '{カメラ1台|基本機能}しか使っていないので、安いコースがあれば十分です。',
        '年間では3,600円の負担増で、{小さな額ではありません|物価の上昇を大きく超えています}。',
        '料金改定の{告知が1か月前|連絡がメール1通だけ}というのも{不親切です|どうかと思います}。',
        '{このままなら|新料金になるなら}、{解約|他社への乗り換え}{を考えます|もやむを得ません}。',
      ],
      requests: [
        '{既存の|長期の}契約者は、{旧料金|今の価格}に据え置きになりませんか。',
        '今のうちに年払いにすれば、値上げ前の{料金|価格}が適用されますか。',
        '値上げの{見直し|撤回|再検討}を{希望します|強く求めます}。',
      ],
    },
  },
  {
    topics: [{ en: 'Reward points expiring', ja: 'ポイントの失効' }],
    tickets: 50,
    period: { shape: 'wave', from: '2025-09-22', days: 18 },
    products: ['store'],
    tags: ['promotion', 'account'],
    en: {
      titles: [
        '{Reward points {expiring|expiry|deadline}|About my loyalty points|Expiry date on reward points}',
      ],
      openings: [
        'I {had no idea|have only just learned|was never told} that reward points {now expire|have an expiry date|lapse after a year}.',
        '{My|All my} {800|1,500|2,400|5,000} reward points are marked {as expiring|with an expiry date} under the new loyalty rules.',
        'Your {newsletter|reminder} about reward points expiring {went to my spam folder|came as a nasty surprise|left me confused}.',
      ],
      details: [
        'I {earned|collected} them over <few> years, and was saving {up for a robot vacuum|for something big|them for a rainy day}.',
        'When I joined the loyalty {scheme|club}, the terms said that points {never expire|last for ever}.',
        'The rewards catalogue has {nothing I want|very little in it|nothing at my level}.',
        'The deadline {gave members hardly any time|was buried in the small print}.',
        'I was {in hospital|abroad|busy moving house} when the change was announced.',
        'The {app|website} and the {reminder|newsletter} show different {totals|expiry dates}.',
      ],
      requests: [
        'Could you {extend the deadline|give me another month|make an exception} for my points?',
        'Can reward points be {turned into a voucher|given to charity|passed to my <relative>}?',
        'Does a {small|new} purchase {reset|push back} the expiry date?',
      ],
    },
    ja: {
      titles: ['{ポイントの失効について|ポイントの有効期限|会員ポイントが失効扱いに}'],
      openings: [
        '会員ポイントに有効期限が{できたことを|あることを}、{初めて知りました|まったく知りませんでした}。',
        '{貯めていた|手持ちの}{800|1,500|2,400|5,000}ポイントが、{規約の改定|新しいルール}で失効の対象になっています。',
        'ポイント失効の{案内|予告メール}{が迷惑メールに入っていました|を見て慌てています|の内容がよく分かりません}。',
      ],
      details: [
        '{ロボット掃除機と交換する|大きな買い物に使う}つもりで、<few>年かけて貯めたものです。',
        '入会したときの会員規約では、ポイントは無期限{だったはずです|と書かれていました}。',
        '交換カタログには、{欲しい景品がありません|選べるものがほとんどありません}。',
        '失効までの猶予が{短すぎると思います|ほとんどありません}。',
        '告知のあった時期は{入院していました|海外にいました|引っ越しで慌ただしくしていました}。',
        '{アプリ|会員ページ}とメールとで、{ポイント数|有効期限}の表示が違います。',
      ],
      requests: [
        'ポイントの有効期限を{延長して|1か月だけ延ばして}いただけませんか。',
        'ポイントを{商品券に換える|寄付する|<relative>に譲る}ことはできますか。',
        '{少額でも|新たに}買い物をすれば、有効期限は延びますか。',
      ],
    },
  },
  {
    topics: [{ en: 'Black Friday coupon fails', ja: 'ブラックフライデーのクーポン不具合' }],
    tickets: 135,
    period: { shape: 'spike', from: '2025-11-28', days: 6 },
    products: GOODS,
    tags: ['promotion', 'order', 'billing'],
    en: {
      titles: [
        '{Black Friday {coupon|discount|code} {not working|refused|fails}|Coupon fails at checkout|Where is my 30% off?}',
      ],
      openings: [
        "{Your|The} Black Friday coupon {won't apply to|takes nothing off|is refused for} the <product> in my basket.",
        'I {entered|typed in|pasted} the Black Friday {coupon|code} at checkout, but {the discount never appeared|the total stayed the same}.',
        'I was promised 30% off the <product> {for Black Friday|in your Black Friday sale}, but checkout {says "coupon not recognised"|wants the full price}.',
        'The coupon {in your Black Friday email|on your Black Friday banner} {throws an error|is called "already used"|just doesn\'t work} when I try to buy {your|the} <product>.',
      ],
      details: [
        "I've tried {capitals and lower case|two browsers|both the app and the site}{| several times}.",
        'My basket is {well|comfortably} over the minimum spend, and {the small print lists no exclusions|nothing in it is excluded}.',
        'The discount {flashes up|appears} for a second and {vanishes|disappears} {on the payment page|when I press Pay}.',
        'I {stayed up until midnight|set an alarm|waited for months} for this {deal|sale|bargain}.',
        "{The countdown is ticking|Stock is running low}, and I don't want to miss {out|the deal}.",
        '{Judging by the forum|From what I read online}, {plenty of|lots of|many} shoppers have the same trouble with the coupon.',
      ],
      requests: [
        'Will you {honour|still give me} the Black Friday {discount|price} {after the sale ends|once this is fixed}?',
        '{Could you|Please can you} send me a {coupon|code} that works?',
        'If I pay in full now, {will|can} you refund the {30%|difference|discount}?',
      ],
    },
    ja: {
      titles: [
        '{ブラックフライデーの{クーポンが使えません|割引について}|クーポンが適用されません|30%オフになりません}',
      ],
      openings: [
        'ブラックフライデーのクーポンが、カートの<product>に{適用されません|使えません}。',
        '{購入画面|レジ画面}でブラックフライデーのクーポンを入力しても、{割引されません|合計金額が変わりません}。',
        'ブラックフライデーで<product>が30%オフのはずですが、クーポン{が認識されません|を入れても定価のままです}。',
        'ブラックフライデーの{メール|バナー}にあったクーポンで<product>を買おうとすると、{エラーになります|「使用済み」と表示されます}。',
      ],
      details: [
        '{大文字と小文字|パソコンとスマホ|アプリとサイト}の両方で試しました。',
        '{最低購入金額は超えていますし|条件は満たしていますし}、セールの対象外商品でもありません。',
        '一瞬だけ割引が表示されますが、{支払い画面に進む|確定ボタンを押す}と元に戻ります。',
        'このセール{のために深夜まで起きていました|を何か月も待っていました|を楽しみにしていました}。',
        '{残り時間|在庫}が少なくなってきて、{焦っています|気が気ではありません}。',
        '{掲示板|口コミ}を見ると、クーポンが使えない人は{ほかにも大勢いるようです|私だけではないようです}。',
      ],
      requests: [
        'セール終了後でも、ブラックフライデーの{割引|価格}を適用してもらえますか。',
        '使えるクーポンコードを{送ってください|発行し直してください}。',
        '先に定価で購入した場合、{差額|割引分}は返金されますか。',
      ],
    },
  },
];
