/** `past` tests on the latest tenth, `tenth` on every tenth document, and `paper` on random hundreds. */
export const PROTOCOLS = ['past', 'tenth', 'paper'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export const PAPER_PROTOCOL = { heldOut: 100, repeats: 10, trials: 5 } as const;
