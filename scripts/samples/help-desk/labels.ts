export type Language = 'en' | 'ja';
export type Bilingual<Value = string> = Record<Language, Value>;

/** Tags in use all year, which an agent may also pick by mistake. */
export const EVERYDAY_TAGS = {
  account: { en: 'account', ja: 'アカウント' },
  app: { en: 'app', ja: 'アプリ' },
  battery: { en: 'battery', ja: 'バッテリー' },
  billing: { en: 'billing', ja: '請求' },
  connectivity: { en: 'connectivity', ja: '接続' },
  delivery: { en: 'delivery', ja: '配送' },
  feedback: { en: 'feedback', ja: 'ご意見' },
  firmware: { en: 'firmware', ja: 'ファームウェア' },
  hardware: { en: 'hardware', ja: '故障' },
  maintenance: { en: 'maintenance', ja: 'お手入れ' },
  order: { en: 'order', ja: '注文' },
  privacy: { en: 'privacy', ja: 'プライバシー' },
  refund: { en: 'refund', ja: '返金' },
  returns: { en: 'returns', ja: '返品・交換' },
  security: { en: 'security', ja: 'セキュリティ' },
  setup: { en: 'setup', ja: '設定' },
  stock: { en: 'stock', ja: '在庫' },
  subscription: { en: 'subscription', ja: '定額プラン' },
  warranty: { en: 'warranty', ja: '保証' },
} satisfies Record<string, Bilingual>;

export const TAGS = {
  ...EVERYDAY_TAGS,
  holidays: { en: 'holidays', ja: '年末年始' },
  launch: { en: 'launch', ja: '新製品' },
  outage: { en: 'outage', ja: '障害' },
  promotion: { en: 'promotion', ja: 'キャンペーン' },
  recall: { en: 'recall', ja: 'リコール' },
  safety: { en: 'safety', ja: '安全' },
  weather: { en: 'weather', ja: '天候' },
} satisfies Record<string, Bilingual>;

export const PRODUCTS = {
  app: { en: 'app', ja: 'アプリ' },
  bulb: { en: 'smart bulb', ja: 'スマート電球' },
  doorbell: { en: 'doorbell', ja: 'ドアホン' },
  fan: { en: 'tower fan', ja: 'タワーファン' },
  hub: { en: 'hub', ja: 'ハブ' },
  humidifier: { en: 'humidifier', ja: '加湿器' },
  kettle: { en: 'kettle', ja: '電気ケトル' },
  lock: { en: 'smart lock', ja: 'スマートロック' },
  mower: { en: 'robot mower', ja: 'ロボット芝刈り機' },
  plan: { en: 'Plus plan', ja: 'プラスプラン' },
  purifier: { en: 'air purifier', ja: '空気清浄機' },
  speaker: { en: 'speaker', ja: 'スピーカー' },
  store: { en: 'online store', ja: 'オンラインストア' },
  thermostat: { en: 'thermostat', ja: '温度コントローラー' },
  vacuum: { en: 'robot vacuum', ja: 'ロボット掃除機' },
} satisfies Record<string, Bilingual>;

export const CHANNELS = {
  email: { en: 'email', ja: 'メール' },
  form: { en: 'web form', ja: '問い合わせフォーム' },
  chat: { en: 'chat', ja: 'チャット' },
} satisfies Record<string, Bilingual>;

export type Tag = keyof typeof TAGS;
export type Product = keyof typeof PRODUCTS;

/** What is on sale all year, and what of that goes online. */
export const CONNECTED: Product[] = [
  'doorbell',
  'hub',
  'lock',
  'purifier',
  'speaker',
  'thermostat',
  'vacuum',
];
export const GOODS: Product[] = [...CONNECTED, 'bulb', 'fan', 'humidifier', 'kettle'];
