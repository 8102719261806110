import type { Subject } from '../subject.ts';

export const OUTAGES: Subject[] = [
  {
    topics: [{ en: 'Sign-in outage', ja: 'ログイン障害' }],
    tickets: 170,
    period: { shape: 'spike', from: '2025-02-11', days: 4 },
    products: ['app'],
    tags: ['outage', 'account', 'app'],
    en: {
      titles: [
        "{Error 503|Sign-in outage|Can't sign in: error 503|Server unavailable|Locked out by the outage|Is the server down?}",
      ],
      openings: [
        '{Every time|Whenever} I {try to sign in|open the app|enter my password}, I get {error 503|"503: server unavailable"|a blank page with error 503}.',
        "{Is there|Are you having} {an outage|a sign-in outage|a server outage}? {Nobody in our house can|I can't|Neither of us can} {sign in|get past the sign-in screen}.",
        '{I was|We were} {thrown out of|signed out of} the app {without warning|a little while ago|this morning}, and now {all I see is|it only gives} error 503.',
        "{Your status page mentions|The forum is full of reports of} a sign-in outage, and {it has hit us too|I seem to be caught in it|I'm getting error 503 as well}.",
        'The app {spins for a minute|hangs on the logo|loads for ages} and then {says that the server is unavailable|fails with error 503}.',
      ],
      details: [
        "{It is the same|The same thing happens} {on my tablet|in a browser|on my <housemate>'s phone|on mobile data}.",
        "I've {already |}{reinstalled the app|cleared the cache|restarted my phone}, {to no effect|but the server still refuses me|and the 503 came straight back}.",
        "{Other websites load normally|Our broadband is fine|My password hasn't changed}, so {it must be your servers|the fault seems to be at your end}.",
        'It let me in {once|briefly|for a few seconds} before {timing out|the session expired|kicking me out} again.',
        "{During the outage|While the server is down|Until I can sign in}, I can't {turn up the heating|unlock the door for the cleaner|switch off the <room> lights|see who is at the door}.",
        "I'm {away on business|on holiday|at work all day} and {rely on|depend on} remote access.",
        '{Some warning|An email|A banner on the site} about the outage would have {saved me an hour|been courteous|spared me a lot of guessing}.',
      ],
      requests: [
        '{When|How soon} {will the outage be over|will the servers be back|can we sign in again}?',
        'Please let me know {once|as soon as} {service is restored|sign-in works again}.',
        'Is there {a workaround|an offline mode|any other way in} {in the meantime|while the outage lasts}?',
      ],
    },
    ja: {
      titles: [
        '{エラー503が出ます|ログイン障害について|ログインできません（エラー503）|サーバーにつながりません|障害でしょうか}',
      ],
      openings: [
        '{ログインしようとすると|アプリを開くと|パスワードを入力すると}、{エラー503が表示されます|「503 サーバーが応答しません」と出ます|エラー503の画面で止まります}。',
        '{ログイン障害|サーバー障害}が{起きていませんか|発生しているのでしょうか}。{家族全員が|何度試しても}{ログインできません|ログイン画面から先に進めません}。',
        '{さきほど|今朝|突然}アプリから強制的にログアウトされ、それ以降エラー503{しか出ません|で入れません}。',
        '{お知らせ|掲示板}でログイン障害のことを見ましたが、{うちも同じ状況です|こちらでもエラー503が出ています}。',
        'アプリが{ロゴの画面で固まった|しばらく読み込みを続けた}あと、{サーバーに接続できないと表示されます|エラー503で終了します}。',
      ],
      details: [
        '{タブレット|ブラウザ|<housemate>のスマホ|モバイル回線}でも{同じ症状です|結果は変わりません}。',
        '{アプリの再インストール|キャッシュの削除|スマホの再起動}は{試しましたが、だめでした|済ませましたが、直りません}。',
        '{ほかのサイトは普通に見られる|自宅の回線には問題がない}ので、{サーバー側|そちら}の{障害|問題}だと思います。',
        '{一度だけ|数秒だけ}つながりましたが、すぐに{タイムアウトしました|切断されました}。',
        '{障害の間|サーバーが落ちていると|このままでは}、{暖房をつける|玄関の鍵を開ける|<room>の照明を消す|来客を確認する}こともできません。',
        '{出張中|旅行中|日中は職場}なので、遠隔操作{が頼りです|ができないと困ります}。',
        '障害が起きたときは、{メール|トップページ}で{すぐに知らせてほしかったです|告知していただきたいです}。',
      ],
      requests: [
        '{復旧の見込み|障害の復旧時刻|サーバーの状況}を{教えてください|お知らせください}。',
        '{復旧したら|ログインできるようになったら}{連絡をいただけますか|一報ください}。',
        '{復旧までの間|障害中でも}、{ほかに操作する方法|回避策}はありますか。',
      ],
    },
  },
  {
    topics: [{ en: 'Video history lost', ja: '録画履歴の消失' }],
    tickets: 105,
    period: { shape: 'spike', from: '2025-11-05', days: 7 },
    products: ['doorbell'],
    tags: ['outage', 'subscription', 'app'],
    en: {
      titles: [
        '{Video history {is empty|has gone|missing}|Where are my recordings?|Doorbell clips have vanished|No recordings in the cloud}',
      ],
      openings: [
        '{My|Our} doorbell\'s video history {is completely empty|has disappeared|shows "no recordings"}.',
        '{All the|Weeks of|Most of the} {clips|recordings} have {vanished|gone missing|been wiped} from {my|our} video history.',
        "I {went to look at|tried to replay|wanted to download} {an old|last month's|a saved} doorbell clip and found {my video history blank|no recordings at all}.",
        '{Has something happened to|Is there a fault with} your cloud storage? {My|Our} video history {stops in the summer|has been erased|is nothing but grey thumbnails}.',
      ],
      details: [
        "Live view {still works|is fine}, so the camera {itself isn't to blame|can't be the cause}.",
        'Even the {clips|recordings} that I had {starred|bookmarked|marked to keep} are {gone|missing}.',
        'Nobody {here|in the family} {deleted anything|touched the archive}.',
        'I need the footage {for an insurance claim|for the police|to show my landlord}, after {a bicycle was stolen|our gate was damaged|someone scraped our car}.',
        "One of the {videos|clips} showed {our puppy coming home|my <relative>'s surprise visit|a fox on the doorstep}, and I have no other copy.",
        '{Sixty days of cloud storage|Keeping recordings safe} is {the whole reason I subscribe|exactly what I pay for}.',
      ],
      requests: [
        'Can the {recordings|clips|footage} be {restored|recovered}{ from a backup|}?',
        'Please tell me {honestly |}whether my video history is {lost for good|coming back}.',
        'Will {subscribers|we} be {compensated|credited} for the lost {footage|recordings}?',
      ],
    },
    ja: {
      titles: [
        '{録画履歴が{消えました|空です|見られません}|ドアホンの録画がありません|クラウドの映像が消失}',
      ],
      openings: [
        'ドアホンの録画履歴が{すべて消えています|空になっています|「録画がありません」と表示されます}。',
        'クラウドに{保存していた|残っていたはずの}{映像|動画}が、録画履歴から{なくなりました|ごっそり消えました}。',
        'ドアホンの{以前の|先月の}映像を{見返そう|ダウンロードしよう}としたら、録画履歴が{真っ白でした|1件もありませんでした}。',
        'クラウドに何かあったのでしょうか。録画履歴が{夏で途切れています|灰色のサムネイルばかりです}。',
      ],
      details: [
        'ライブ映像は{映る|問題ない}ので、カメラの故障ではないと思います。',
        '{お気に入りに入れた|保護しておいた}{録画|動画}まで{消えています|見当たりません}。',
        '{家族の誰も|こちらでは}削除の操作はしていません。',
        '{自転車の盗難|門扉へのいたずら|車の当て逃げ}があり、{警察|保険会社|管理会社}に映像を提出する必要があります。',
        '{子犬を迎えた日|<relative>が遊びに来た日|子どもの入学式の朝}の動画もあり、ほかに控えがありません。',
        '{60日分のクラウド保存|録画の保管}のために{料金を払っているのですが|契約しているようなものです}。',
      ],
      requests: [
        '{バックアップから|何とか}{録画|映像}を{復元できませんか|戻していただけませんか}。',
        '録画履歴が{戻るのかどうか|復元できるのか}、{はっきり|正直に}教えてください。',
        '消えた{録画|映像}について、{補償|料金の減額}はありますか。',
      ],
    },
  },
  {
    topics: [{ en: 'Scam text messages', ja: '偽SMSによる詐欺' }],
    tickets: 60,
    period: { shape: 'spike', from: '2025-05-28', days: 9 },
    products: ['store'],
    tags: ['security', 'privacy', 'account'],
    en: {
      titles: [
        '{Suspicious text message|Is this text a scam?|Scam text in your name|Phishing warning|Fake prize message}',
      ],
      openings: [
        'I {received|got|have just had} a {suspicious|strange} text message {claiming to be from you|signed Imaginary Appliances}, and I {suspect|think} it is {a scam|phishing}.',
        '{Someone is|Fraudsters are} sending scam texts {in your name|that look like yours}, {promising|offering} a {prize|free speaker|cash reward}.',
        'A text message {told me|announced|claimed} that I had won {your prize draw|a loyalty prize}, which {smells like a scam|looks like phishing to me}.',
        'My <relative> {has been sent|forwarded me} a scam text that {uses your name|pretends to come from you}.',
      ],
      details: [
        'The link {leads to|opens} a {fake|convincing|lookalike} site that asks for {card details|bank details|a password}.',
        'The sender is {an unknown mobile|a foreign|a withheld} number, and the {spelling is poor|wording is odd}.',
        'It {demands|wants} a small {fee|handling charge} {within 24 hours|before midnight} to claim the prize.',
        'Two {colleagues|neighbours|friends} have had the same message.',
        'It worries me that the {scammers|fraudsters} {know who your customers are|had the right name and number}.',
        'I have {kept a screenshot|reported the number|saved the message} {in case it helps|as evidence}.',
      ],
      requests: [
        "Can you confirm that {the text|it} {didn't come from you|is fake}?",
        '{Please|You should} warn {other customers|people} about this {scam|fraud}.',
        'Has there been a {data breach|leak of phone numbers}?',
      ],
    },
    ja: {
      titles: [
        '{不審なSMSが届きました|このSMSは詐欺ですか|御社をかたる偽SMS|フィッシングの報告|当選通知のSMS}',
      ],
      openings: [
        '{架空電器|御社}を名乗る{不審な|怪しい}SMSが{届きました|来ました}。{詐欺|フィッシング}ではないかと思います。',
        '「{賞品が当たりました|当選おめでとうございます}」という偽SMSが、{御社|架空電器}の名前で{出回っています|送られてきました}。',
        '{抽選に当たった|特別な賞品がもらえる}というSMSが来ましたが、{詐欺のように見えます|フィッシングを疑っています}。',
        '<relative>のところに、{御社|架空電器}をかたる{詐欺のSMS|偽SMS}が届いたそうです。',
      ],
      details: [
        'リンク先は{本物そっくりの|よくできた}偽サイトで、{カード番号|口座番号|暗証番号}の入力欄があります。',
        '送信元は{知らない携帯番号|海外の番号}で、{日本語も不自然です|誤字もあります}。',
        '賞品の受け取りには、{24時間以内|今日中}に手数料を払うよう書かれています。',
        '{同僚|近所の方|友人}にも同じ文面が{届いたそうです|来ていました}。',
        '{名前|電話番号}が詐欺グループに知られているのかと思うと{不安です|気味が悪いです}。',
        '念のため、{スクリーンショット|メッセージ}は保存してあります。',
      ],
      requests: [
        '{御社が送ったものではない|偽物}という理解で{よろしいですか|合っていますか}。',
        '{ほかの利用者にも|公式サイトで}注意喚起を{してください|したほうがよいと思います}。',
        '{顧客情報|電話番号}が{流出した|漏れた}可能性はありませんか。',
      ],
    },
  },
  {
    topics: [{ en: 'App redesign', ja: 'アプリのリニューアル' }],
    tickets: 160,
    period: { shape: 'spike', from: '2025-09-09', days: 21 },
    products: ['app'],
    tags: ['app', 'feedback', 'launch'],
    en: {
      titles: [
        '{The app redesign|New layout is confusing|Bring back the old layout|Lost in the redesigned app|Not a fan of the redesign}',
      ],
      openings: [
        "{I'm struggling with|I can't get used to|I really dislike} the {app redesign|redesigned app|new layout of the app}.",
        "Since the {redesign|app redesign}, {everything takes twice as many taps|I can't find anything|the home screen is a jumble of tiles}.",
        'I opened the app {today|this morning|after updating} and {hardly recognised it|got completely lost in the new layout}, thanks to the redesign.',
        'The redesigned app {looks smart|is prettier|may look modern}, but {it is much harder to use|the old layout was quicker|it gets in my way}.',
        '{Whose idea was|What was the thinking behind} the app redesign? {The old layout was fine|I knew my way around the old menus}.',
      ],
      details: [
        'My {favourites|shortcuts|routines} are {buried|hidden} {three menus deep|behind an unlabelled icon|at the bottom of a long scroll}.',
        'The {pale grey|thin|tiny} {text|font|lettering} is {hard to read|unreadable without my glasses|useless in sunlight}.',
        'Dark mode {seems to have gone|has disappeared}, so the screen {dazzles me at night|is glaring in bed}.',
        "The tiles {can't be rearranged|are so big that only four fit on the screen|shuffle themselves around}.",
        'All the new icons look {alike|the same}, and I keep {tapping the wrong one|opening the wrong room}.',
        'My <relative>, who {had only just learned the old layout|is not good with phones}, has {given up|stopped using it}.',
        '{To be fair|On the bright side}, {the energy chart is an improvement|it does start faster|I like the new colours}.',
      ],
      requests: [
        '{Is there a way to|Can I} {go back to|switch to|keep} the {old|previous} {layout|design}?',
        'Please {pass this on to|share this with} {your designers|whoever led the redesign}.',
        '{A short tour of|A guide to} the new {layout|menus} would {help a lot|be welcome}.',
      ],
    },
    ja: {
      titles: [
        '{アプリのリニューアルについて|新デザインが使いにくい|前のデザインに戻してください|リニューアル後の画面}',
      ],
      openings: [
        '{リニューアル後のアプリ|アプリの新デザイン}{が使いにくくて困っています|にどうしても慣れません|が分かりにくいです}。',
        'アプリがリニューアルされてから、{タップの回数が倍になりました|どこに何があるのか分かりません|ホーム画面がタイルだらけです}。',
        '{今日|今朝|更新後に}アプリを開いたら、リニューアルで{別物になっていて驚きました|画面がすっかり変わっていました}。',
        'リニューアルで見た目は{きれいに|今風に}なりましたが、{操作性は落ちたと思います|前のデザインのほうが使いやすかったです}。',
        'なぜアプリをリニューアルしたのでしょうか。{以前のデザインで十分でした|前のメニューに慣れていたので残念です}。',
      ],
      details: [
        '{お気に入り|ショートカット|よく使う操作}が{メニューの奥|画面の一番下}に{隠れてしまいました|移動していて不便です}。',
        '文字が{薄い灰色で|細くて|小さくて}、{読みづらいです|老眼にはつらいです|屋外では見えません}。',
        'ダークモードがなくなり、{夜は|寝る前に見ると}まぶしいです。',
        'タイルが{並べ替えられません|大きすぎて、一画面に4つしか入りません|勝手に入れ替わります}。',
        'アイコンがどれも似ていて、{押し間違えてばかりです|違う部屋を開いてしまいます}。',
        '{やっと操作を覚えた|スマホが苦手な}<relative>は、{使うのをやめてしまいました|お手上げのようです}。',
        '{電力グラフが見やすくなった|起動が速くなった|配色が明るくなった}点は良いと思います。',
      ],
      requests: [
        '{旧デザイン|以前のレイアウト}に{戻す|切り替える}方法はありますか。',
        '{デザイン|リニューアル}の担当の方に{お伝えください|ぜひ共有してください}。',
        '{新しい画面|新デザイン}の{使い方ガイド|案内}を用意してほしいです。',
      ],
    },
  },
];
