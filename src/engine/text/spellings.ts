import { GrowingArray } from '../runtime/growing-array';

/** Counts how each term is spelt, to show it in its commonest form with its usual capitals. */
export class SpellingPoll {
  private readonly spellings: string[] = [''];
  private readonly uses: number[] = [0];
  private readonly ownCapitals: number[] = [0];
  /** Each term's spellings are a linked list, which 0 ends. */
  private readonly next: number[] = [0];
  private readonly heads = new GrowingArray(Uint32Array);

  add(term: number, spelling: string, uses: number, ownCapitals: number): void {
    this.heads.reserve(term + 1);
    const heads = this.heads.values;
    let entry = heads[term];
    while (entry !== 0 && this.spellings[entry] !== spelling) entry = this.next[entry];
    if (entry === 0) {
      this.next.push(heads[term]);
      heads[term] = this.spellings.push(spelling) - 1;
      this.uses.push(uses);
      this.ownCapitals.push(ownCapitals);
    } else {
      this.uses[entry] += uses;
      this.ownCapitals[entry] += ownCapitals;
    }
  }

  winner(term: number): string {
    const head = this.heads.values[term];
    if (this.next[head] === 0) return this.spellings[head];
    let best = head;
    for (let entry = this.next[head]; entry !== 0; entry = this.next[entry]) {
      if (this.beats(entry, best)) best = entry;
    }
    return this.spellings[best];
  }

  /** Uses in running text decide; then not being shouted; then all uses. The alphabet settles ties. */
  private beats(entry: number, rival: number): boolean {
    const { spellings, ownCapitals, uses } = this;
    const shouted = (at: number): number => Number(spellings[at] === spellings[at].toUpperCase());
    const lead =
      ownCapitals[entry] - ownCapitals[rival] ||
      shouted(rival) - shouted(entry) ||
      uses[entry] - uses[rival] ||
      spellings[rival].length - spellings[entry].length;
    return lead === 0 ? spellings[entry] > spellings[rival] : lead > 0;
  }
}
