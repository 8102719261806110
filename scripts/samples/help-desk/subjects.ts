import type { Subject } from './subject.ts';
import { EVERYDAY_ACCOUNTS } from './subjects/everyday-accounts.ts';
import { EVERYDAY_ORDERS } from './subjects/everyday-orders.ts';
import { EVERYDAY_REPAIRS } from './subjects/everyday-repairs.ts';
import { EVERYDAY_SETUP } from './subjects/everyday-setup.ts';
import { KETTLE_RECALL } from './subjects/kettle-recall.ts';
import { MONEY } from './subjects/money.ts';
import { OUTAGES } from './subjects/outages.ts';
import { PRODUCT_NEWS } from './subjects/product-news.ts';
import { SHIPPING } from './subjects/shipping.ts';
import { SOFTWARE_FAULTS } from './subjects/software-faults.ts';
import { WEATHER } from './subjects/weather.ts';

export const SUBJECTS: Subject[] = [
  EVERYDAY_ACCOUNTS,
  EVERYDAY_ORDERS,
  EVERYDAY_REPAIRS,
  EVERYDAY_SETUP,
  KETTLE_RECALL,
  MONEY,
  OUTAGES,
  PRODUCT_NEWS,
  SHIPPING,
  SOFTWARE_FAULTS,
  WEATHER,
].flat();
