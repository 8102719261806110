import { SURVEY_BINS, type Survey } from '../../network/survey';

/** Below this, one common word is enough for a link. */
const LEAST_BIN = 4;
const MOST_CHANCE_SHARE = 0.7;

/** Links up to this many times τ count as just above it. */
const JUST_ABOVE = 1.4;
const LEAST_LINKED_SHARE = 0.5;
/** The search slows with every link, and more than these found no better topics. */
const [LINKS_A_DOCUMENT, LINKS_IN_ALL] = [100, 2_000_000];

/** The lowest τ that gives at most `most` links. It is 1 if nearly equal texts alone give more. */
export function tauWithin({ links }: Survey, most: number): number {
  return links.findIndex((count) => count <= most) / SURVEY_BINS;
}

/**
 * Chance links glue unrelated cores together. So τ rises while the links just above it are mostly
 * ones that shuffled dates would give too, but not so far that half the documents link to no earlier one.
 */
export function chooseTau(survey: Survey, documents: number): number {
  const { links, byChance, linked } = survey;
  const mostlyChance = (bin: number): boolean => {
    const end = Math.min(Math.ceil(bin * JUST_ABOVE), SURVEY_BINS);
    return byChance[bin] - byChance[end] > MOST_CHANCE_SHARE * (links[bin] - links[end]);
  };
  let bin = LEAST_BIN;
  while (mostlyChance(bin) && linked[bin + 1] >= LEAST_LINKED_SHARE * documents) bin++;
  const affordable = tauWithin(
    survey,
    Math.min(LINKS_A_DOCUMENT * documents, Math.max(LINKS_IN_ALL, 2 * documents)),
  );
  return Math.min(Math.max(bin / SURVEY_BINS, affordable), 1 - 1 / SURVEY_BINS);
}
