import type { Period } from './calendar.ts';
import type { Bilingual, Product, Tag } from './labels.ts';

/**
 * Templates (see `expand`) for one subject in one language. A ticket is an opening, a few details in the
 * order given here, and often a request, so each line must make sense beside any line of the other lists.
 */
export interface Script {
  titles: string[];
  openings: string[];
  details: string[];
  requests: string[];
}

/** Something that customers write in about: an event, or an everyday matter. */
export interface Subject extends Bilingual<Script> {
  /** The true topics of its tickets, a whole event before its part. An everyday matter has none. */
  topics: Bilingual[];
  tickets: number;
  period: Period;
  products: Product[];
  /** At most three, the likeliest first. */
  tags: Tag[];
}
