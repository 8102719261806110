import type { Subject } from './subject.ts';
import { EVERYDAY_ACCOUNTS } from './subjects/everyday-accounts.ts';
import { EVERYDAY_DEVICES } from './subjects/everyday-devices.ts';
import { EVERYDAY_ORDERS } from './subjects/everyday-orders.ts';
import { KETTLE_RECALL } from './subjects/kettle-recall.ts';
import { MONEY } from './subjects/money.ts';
import { OUTAGES } from './subjects/outages.ts';
import { PRODUCT_NEWS } from './subjects/product-news.ts';
import { SHIPPING } from './subjects/shipping.ts';
import { SOFTWARE_FAULTS } from './subjects/software-faults.ts';
import { WEATHER } from './subjects/weather.ts';

export const SUBJECTS: Subject[] = [
  EVERYDAY_ACCOUNTS,
  EVERYDAY_DEVICES,
  EVERYDAY_ORDERS,
  KETTLE_RECALL,
  MONEY,
  OUTAGES,
  PRODUCT_NEWS,
  SHIPPING,
  SOFTWARE_FAULTS,
  WEATHER,
].flat();
