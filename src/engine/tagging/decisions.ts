import type { Corpus } from '../corpus/corpus';
import { labelColumn, labelKey, labelsAt, type LabelColumn } from '../corpus/label-column';
import { forEachString } from '../corpus/string-column';

export type Verdict = 'accepted' | 'rejected';

/** What the user has said of one document's tags, by their names. */
export interface Decision extends Record<Verdict, string[]> {
  id: string;
}

export function verdictOn(decision: Decision | undefined, tag: string): Verdict | undefined {
  const holds = (names: string[] = []): boolean => names.some((name) => labelKey(name) === labelKey(tag));
  if (holds(decision?.accepted)) return 'accepted';
  return holds(decision?.rejected) ? 'rejected' : undefined;
}

/** With no verdict, the tag is open again. */
export function withVerdict({ id, accepted, rejected }: Decision, tag: string, verdict?: Verdict): Decision {
  const others = (names: string[]): string[] => names.filter((name) => labelKey(name) !== labelKey(tag));
  const next = { id, accepted: others(accepted), rejected: others(rejected) };
  if (verdict) next[verdict].push(tag);
  return next;
}

/** The decisions with some replaced. One that says nothing is dropped. */
export function withChanges(
  decisions: Iterable<Decision>,
  changes: Iterable<Decision>,
): Map<string, Decision> {
  const byId = new Map<string, Decision>();
  for (const decision of decisions) byId.set(decision.id, decision);
  for (const change of changes) {
    if (change.accepted.length + change.rejected.length > 0) byId.set(change.id, change);
    else byId.delete(change.id);
  }
  return byId;
}

export function acceptedById(decisions: Decision[] = []): Map<string, string[]> {
  return new Map(
    decisions.filter(({ accepted }) => accepted.length > 0).map(({ id, accepted }) => [id, accepted]),
  );
}

/** Decisions on documents that the corpus lacks are passed over. */
export function acceptedByRow({ ids }: Pick<Corpus, 'ids'>, decisions: Decision[]): Map<number, string[]> {
  const byId = acceptedById(decisions);
  const byRow = new Map<number, string[]>();
  forEachString(ids, (id, row) => {
    if (byId.has(id)) byRow.set(row, byId.get(id)!);
  });
  return byRow;
}

export function withAccepted(
  { size, tags }: Pick<Corpus, 'size' | 'tags'>,
  accepted: Map<number, string[]>,
): LabelColumn {
  if (accepted.size === 0) return tags;
  return labelColumn(
    Array.from({ length: size }, (_, row) => labelsAt(tags, row).concat(accepted.get(row) ?? [])),
  );
}
