import { GOODS } from '../labels.ts';
import type { Subject } from '../subject.ts';

export const SHIPPING: Subject[] = [
  {
    topics: [{ en: 'Pollen filters sold out', ja: '花粉フィルターの品切れ' }],
    tickets: 90,
    period: { shape: 'wave', from: '2025-03-08', days: 40 },
    products: ['purifier'],
    tags: ['stock', 'order', 'weather'],
    en: {
      titles: [
        '{Pollen filters {sold out|out of stock}|When will pollen filters be back?|Need a pollen filter|Hay fever and no filter}',
      ],
      openings: [
        'The pollen filter for my air purifier {is sold out|is out of stock|shows as unavailable} {on your site|everywhere I look|in every size}.',
        "{Hay fever season is here|The pollen count is soaring|My allergies are terrible}, and I can't {buy|find|get hold of} a pollen filter anywhere.",
        "I've been {checking|refreshing} your shop {daily|every morning|for a week}, but pollen filters are {always|still} {sold out|out of stock}.",
        'My purifier {is asking for|says it needs} a new pollen filter, {just as you have run out|and you have none in stock}.',
      ],
      details: [
        '{My <housemate> is|We are all|The children are} sneezing {all night|from morning to evening|constantly}.',
        'The {birch|grass|tree} pollen is {worse than ever|dreadful|early} this {spring|year}.',
        'The old filter {has turned yellow|is clogged solid|is long past its date}.',
        'I signed up for the restock alert, but {it never came|they were gone within minutes}.',
        'Resellers {want|are asking} {double|three times} the usual price.',
        'Without the purifier, {my eyes stream|my asthma flares up|I live on antihistamines}.',
      ],
      requests: [
        'When will pollen filters be {back in stock|restocked|available again}?',
        'Can I {reserve|put my name down for} {one|two|a pack} from the next {shipment|restock}?',
        '{Is it safe to|Can I} {wash and reuse the old filter|use a dust filter instead} until then?',
      ],
    },
    ja: {
      titles: [
        '{花粉フィルターが{品切れです|買えません}|花粉フィルターの再入荷|花粉フィルターの在庫について}',
      ],
      openings: [
        '空気清浄機の花粉フィルターが、{公式ストアで|どこを見ても|全サイズ}{品切れです|売り切れています|在庫切れです}。',
        '{花粉症がつらい時期なのに|スギ花粉がひどいのに}、花粉フィルターが{手に入りません|どこにも売っていません}。',
        '{毎日|毎朝|1週間ずっと}ストアを見ていますが、花粉フィルターが{品切れのままです|いつも在庫切れです}。',
        '空気清浄機の交換ランプがついたのに、花粉フィルターが品切れで{買えません|注文できません}。',
      ],
      details: [
        '{<housemate>が|家族全員|子どもが}花粉症で、{くしゃみ|鼻水}が止まりません。',
        '今年は{スギ|ヒノキ}花粉の飛散が{特に多いそうです|例年より早いです}。',
        '今のフィルターは{黄色く変色しています|目詰まりしています|交換時期をとうに過ぎています}。',
        '再入荷通知に登録しましたが、{連絡がありません|数分で売り切れていました}。',
        '転売品は定価の{2倍|3倍}もして、手が出ません。',
        '{目のかゆみ|ぜんそく|鼻づまり}がひどく、{薬だけでは抑えられません|夜も眠れません}。',
      ],
      requests: [
        '花粉フィルターの再入荷は{いつごろですか|いつになりますか}。',
        '次回の入荷分を{1枚|2枚|1セット}取り置きしていただけませんか。',
        '入荷まで、{古いフィルターを水洗いして使っても|集じんフィルターで代用しても}大丈夫でしょうか。',
      ],
    },
  },
  {
    topics: [{ en: 'Cat feeders sent by mistake', ja: '猫用給餌器の誤配送' }],
    tickets: 24,
    period: { shape: 'spike', from: '2025-08-05', days: 7 },
    products: GOODS,
    tags: ['order', 'returns', 'delivery'],
    en: {
      titles: [
        "{You sent me a cat feeder|Cat feeder in the box|Wrong item: cat feeder|I didn't order a cat feeder}",
      ],
      openings: [
        'I ordered {your|the} <product> and {received|was sent|unpacked} {a|an automatic} cat feeder instead.',
        '{To my surprise|Oddly enough}, order <order> turned out to {be|contain} a cat feeder.',
        'There has been a mix-up at your warehouse: where my <product> should be, there is a cat feeder.',
      ],
      details: [
        "{I don't own a cat|We have no pets|Our cat is delighted, but I am not|We only have a goldfish}.",
        'The packing slip is correct, {but the barcode sticker is not|so someone must have picked from the wrong shelf}.',
        'It comes with {a steel bowl|a sample of kibble|a paw-shaped scoop}.',
        "I {didn't even know|had no idea} that you sold pet {supplies|products}.",
        'The feeder is {unused|still in its wrapping}.',
      ],
      requests: [
        '{Could|Will} you collect the feeder and send what I ordered?',
        'May I {give|donate} the feeder to {an animal shelter|a cat rescue}?',
      ],
    },
    ja: {
      titles: ['{猫用給餌器が届きました|注文と違う商品（給餌器）|給餌器の誤配送}'],
      openings: [
        '<product>を注文したのに、{届いたのは|箱に入っていたのは}猫用給餌器でした。',
        '注文番号<order>の箱を開けたら、{なぜか|頼んでいない}猫用給餌器が入っていました。',
        '倉庫で取り違えがあったようで、<product>の代わりに猫用給餌器が届きました。',
      ],
      details: [
        '{猫は飼っていません|うちにペットはいません|猫は喜んでいますが、私は困っています|うちにいるのは金魚だけです}。',
        '納品書は合っているので、{バーコードの貼り間違い|倉庫での誤配送}だと思います。',
        '{ステンレスの餌皿|キャットフードの試供品|肉球形のスプーン}まで付いていました。',
        'ペット用品も扱っているとは{知りませんでした|驚きました}。',
        '給餌器は{未使用です|包装のまま保管しています}。',
      ],
      requests: [
        '給餌器を引き取って、正しい商品を{送ってください|届けていただけますか}。',
        '給餌器は{保護猫の団体|猫を飼っている知人}に譲っても構いませんか。',
      ],
    },
  },
  {
    topics: [{ en: 'Courier strike', ja: '配送業者のストライキ' }],
    tickets: 130,
    period: { shape: 'wave', from: '2025-08-16', days: 18 },
    products: GOODS,
    tags: ['delivery', 'order', 'refund'],
    en: {
      titles: [
        '{Courier strike|Parcel held by the strike|Stuck at the depot|Strike delay on order <order>|Delivery during the courier strike}',
      ],
      openings: [
        'My <product> {is stuck|has been sitting|is being held} at the depot because of the courier strike.',
        "I {gather|hear|see on the news} that {your couriers|the delivery drivers} are on strike, and my parcel {is caught up in it|hasn't left the depot}.",
        'Tracking for order <order> {just says|has changed to} "delayed by {strike|industrial} action".',
        '{Thanks to|With} the courier strike, {I have no idea when my <product> will come|delivery of my <product> has been put back twice}.',
      ],
      details: [
        '{The depot gates are picketed|The drivers have walked out|The sorting centre is shut}, and {nobody answers the phone|nothing is moving}.',
        'The union {says|has warned} that the {strike|walkout|dispute} {could last for weeks|may be extended}.',
        'I {sympathise with|have nothing against} the {drivers|strikers}, but I paid {for express shipping|extra for next-day delivery}.',
        'The courier {talks of|admits to} a backlog of {thousands of parcels|at least ten days}.',
        'Your site {still promised two-day delivery|said nothing about the strike} when I ordered.',
        'The depot is only {<few> miles|a short drive} from {my house|where I work}.',
        "I {leave for a long trip|move house|start a new job} {next week|on <weekday>} and won't be in after that.",
      ],
      requests: [
        "{Could|Can} you {resend it|ship another} with a {different carrier|courier that isn't on strike}?",
        '{Am I allowed to|May I} {collect|pick up} the parcel from the depot myself?',
        "If the strike {drags on|continues}, {I'd like the shipping fee back|I would rather cancel}.",
      ],
    },
    ja: {
      titles: [
        '{ストライキによる遅配|配送ストライキの影響|荷物が物流センターで止まっています|ストライキ中の配達}',
      ],
      openings: [
        '配送業者のストライキで、<product>が物流センター{に止まったままです|から動きません}。',
        '{ドライバー|運送会社}のストライキ{の影響で|が続いていて}、荷物が{届きません|足止めされています}。',
        '注文番号<order>の追跡画面が、「ストライキのため遅延」{のままです|に変わりました}。',
        '配送ストライキのため、<product>の{到着日が未定になりました|配達予定が2回も延びました}。',
      ],
      details: [
        '{営業所|仕分けセンター}は閉まっていて、{電話もつながりません|集配も止まっているそうです}。',
        '労働組合によると、ストライキは{長引く|延長される}{見込みだそうです|かもしれないとのことです}。',
        'ドライバーの方の事情は分かりますが、{速達|翌日配達}の料金を払っています。',
        '運送会社の話では、{数千個の|10日分の}荷物が滞留しているそうです。',
        '注文した時点では、ストライキ{の案内はありませんでした|のことは何も書かれていませんでした}。',
        '物流センターは{自宅|職場}から{<few>キロ|車で10分}ほどの場所です。',
        '{来週|<weekday>}から{長期出張|帰省|旅行}のため、受け取れなくなります。',
      ],
      requests: [
        '{別の運送会社|ストライキをしていない業者}で{送り直せませんか|再発送していただけますか}。',
        '物流センターまで{直接|自分で}取りに行くことはできますか。',
        'ストライキが続くようなら、{送料を返金してください|キャンセルしたいです}。',
      ],
    },
  },
  {
    topics: [{ en: 'Delivery before Christmas', ja: 'クリスマス前の配達' }],
    tickets: 80,
    period: { shape: 'wave', from: '2025-12-08', days: 16 },
    products: GOODS,
    tags: ['holidays', 'delivery', 'order'],
    en: {
      titles: [
        '{Will it arrive by Christmas?|Christmas delivery|Christmas present for my <relative>|Last date for Christmas orders}',
      ],
      openings: [
        'The <product> is a Christmas present for my <relative>, so it {has to|really must|needs to} arrive {by the 24th|before Christmas Eve}.',
        "{I'm cutting it fine|I have left my shopping late}, and I need {your|the} <product> {in time for Christmas|under the tree by Christmas}.",
        '{What is|Can you tell me} the last day to order {your|the} <product> for Christmas delivery?',
        "{With Christmas so close|As the festive post is so slow}, I'm {nervous|anxious} about {getting|receiving} the <product> in time.",
      ],
      details: [
        'The estimate {says "20 to 29 December"|keeps slipping|only says "late December"}, which {doesn\'t help|is no comfort}.',
        'We {set off|leave} for the holidays on the {24th|morning of Christmas Eve}.',
        'It is meant to be a surprise, so {a plain box would be best|please leave the price off the slip}.',
        "I'd {also like|love} gift wrapping and a {card|festive ribbon|gift tag}, if that adds no delay.",
        '{Snow is forecast here|We live on an island|Our village gets only one van a day}.',
        "I {don't mind paying|would gladly pay} for a faster {service|sleigh|van}.",
      ],
      requests: [
        'Can you guarantee {Christmas delivery|that it will come before Christmas}?',
        'If not, is there {a shop where I can collect it|a certificate that I can wrap instead}?',
        '{Are you|Will you be} delivering on Christmas Eve{ itself|}?',
      ],
    },
    ja: {
      titles: ['{クリスマスに間に合いますか|クリスマスまでの配達|<relative>へのクリスマスプレゼント}'],
      openings: [
        '<product>を<relative>へのクリスマスプレゼントに{したいので|するので}、{24日|イブ}までに{受け取りたいです|届けてほしいです}。',
        '{ぎりぎりになってしまいましたが|直前で恐縮ですが}、<product>をクリスマスに間に合わせたいです。',
        '<product>をクリスマスまでに受け取るには、{いつまでに注文すればよいですか|何日が締め切りですか}。',
        '年末で配送が混み合う時期なので、<product>がクリスマスに間に合うか{心配です|不安です}。',
      ],
      details: [
        'お届け予定が{「12月20日〜29日」|「12月下旬」}と{幅があって困っています|しか表示されません}。',
        '{イブの夜|24日の夕方}に{家族でパーティーをする|プレゼント交換をする}予定です。',
        'サプライズにしたいので、{中身の分からない箱だと助かります|値段の分かるものは入れないでください}。',
        'できれば{ラッピング|リボン|メッセージカード}も付けたいです。',
        '{雪の多い地域|離島|山間部}なので、普段から配達に日数がかかります。',
        '早く届くなら、追加料金がかかっても構いません。',
      ],
      requests: [
        'クリスマス{までの到着|前の配達}を{確約していただけますか|お約束いただけますか}。',
        '間に合わない場合、{店頭で受け取れますか|目録だけ先にいただけますか}。',
        'クリスマスイブの{午前中|当日}を指定できますか。',
      ],
    },
  },
];
