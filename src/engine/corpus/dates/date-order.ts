import { DATE_ORDERS, type DateOrder } from '../choices';
import { DAY } from '../clock';
import { refuseInput } from '../problems';
import type { OrderedDate } from './parse-date';

/** Up to this share of the dates that show their order may contradict it: they are slips, and are left out. */
const MOST_SLIPS = 0.05;
const YEAR = 365 * DAY;
/** 24/01/07 has its year first if that reading spans this many times less. */
const CLEARLY_SHORTER = 3;

interface Tally {
  fits: number;
  first: number;
  last: number;
  /** Dates that fit this order and not its mirror image, and one of them. */
  proofs: number;
  proof: string;
}

/** Gathers what a column's dates say about the order of day, month and year. */
export class OrderEvidence {
  private readonly tallies = Object.fromEntries(
    DATE_ORDERS.map((order) => [order, { fits: 0, first: Infinity, last: -Infinity, proofs: 0, proof: '' }]),
  ) as Record<DateOrder, Tally>;
  private anyDate = '';
  /** A date that is one day with the day first and another with the month first. */
  private twoWayDate = '';

  add({ readings }: OrderedDate, written: string): void {
    for (const order of DATE_ORDERS) {
      const time = readings[order]?.time;
      if (time === undefined) continue;
      const tally = this.tallies[order];
      tally.fits++;
      tally.first = Math.min(tally.first, time);
      tally.last = Math.max(tally.last, time);
    }
    const { dmy, mdy } = readings;
    this.anyDate ||= written;
    if (dmy && mdy) {
      if (dmy.time !== mdy.time) this.twoWayDate ||= written;
    } else if (dmy ?? mdy) {
      const tally = this.tallies[dmy ? 'dmy' : 'mdy'];
      tally.proofs++;
      tally.proof ||= written;
    }
  }

  /** The one order that fits the column, or a refusal that asks for it. */
  decide(column: string): DateOrder {
    const { dmy, mdy, ymd } = this.tallies;
    const [likelier, other] = dmy.fits >= mdy.fits ? [dmy, mdy] : [mdy, dmy];
    if (ymd.fits > 0 && ymd.fits >= likelier.fits) {
      // Days run from 1 to 31, so taking them for years spreads a column over decades.
      const years = ({ first, last }: Tally): number => Math.floor((last - first) / YEAR) + 1;
      if (likelier.fits < (1 - MOST_SLIPS) * ymd.fits || CLEARLY_SHORTER * years(ymd) <= years(likelier))
        return 'ymd';
      if (years(ymd) < years(likelier))
        refuseInput({ kind: 'date-order-unclear', column, example: this.anyDate });
    }
    if (other.proofs > MOST_SLIPS * likelier.proofs)
      refuseInput({ kind: 'date-order-mixed', column, dayFirst: dmy.proof, monthFirst: mdy.proof });
    if (likelier.proofs === 0 && this.twoWayDate)
      refuseInput({ kind: 'date-order-unclear', column, example: this.twoWayDate });
    return likelier === dmy ? 'dmy' : 'mdy';
  }
}
