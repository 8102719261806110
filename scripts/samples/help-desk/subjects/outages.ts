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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{エラー503が出ます|ログイン障害について|ログインできません（エラー503）|サーバーにつながりません|障害でしょうか}',
      ],
      openings: [
        '{ログインしようとすると|アプリを開くと|パスワードを入力すると}、{エラー503が表示されます|「503 サーバーが応答しません」と出ます|エラー503の画面で止まります}。',
        '{ログイン障害|サーバー障害}が{起きていませんか|発生しているのでしょうか}。{家族全員が|何度試しても}{ログインできません|ログイン画面から先に進めません}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{録画履歴が{消えました|空です|見られません}|ドアホンの録画がありません|クラウドの映像が消失}',
      ],
      openings: [
        'ドアホンの録画履歴が{すべて消えています|空になっています|「録画がありません」と表示されます}。',
        'クラウドに{保存していた|残っていたはずの}{映像|動画}が、録画履歴から{なくなりました|ごっそり消えました}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{不審なSMSが届きました|このSMSは詐欺ですか|御社をかたる偽SMS|フィッシングの報告|当選通知のSMS}',
      ],
      openings: [
        '{架空電器|御社}を名乗る{不審な|怪しい}SMSが{届きました|来ました}。{詐欺|フィッシング}ではないかと思います。',
        '「{賞品が当たりました|当選おめでとうございます}」という偽SMSが、{御社|架空電器}の名前で{出回っています|送られてきました}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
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
      ],
      details: [],
      requests: ['{Could you|Can you|Please could you} {advise|look into this|get back to me}?'],
    },
    ja: {
      titles: [
        '{アプリのリニューアルについて|新デザインが使いにくい|前のデザインに戻してください|リニューアル後の画面}',
      ],
      openings: [
        '{リニューアル後のアプリ|アプリの新デザイン}{が使いにくくて困っています|にどうしても慣れません|が分かりにくいです}。',
        'アプリがリニューアルされてから、{タップの回数が倍になりました|どこに何があるのか分かりません|ホーム画面がタイルだらけです}。',
      ],
      details: [],
      requests: ['{ご確認|ご対応|ご回答}いただけますか。'],
    },
  },
];
