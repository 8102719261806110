import type { Problem } from '../engine/runtime/refusal';
import type { Catalogue, Language } from './catalogue';
import type { Explanation } from './wording';

type AnyWording = Partial<Record<string, (problem: Problem) => Explanation>>;

const areas = import.meta.glob<Catalogue<AnyWording>>('./refusals/*.ts', { eager: true, import: 'default' });

export function explain(problem: Problem, language: Language): Explanation {
  for (const area of Object.values(areas)) {
    const word = area[language][problem.kind];
    if (word) return word(problem);
  }
  throw new Error(`No wording for the problem ${problem.kind}`);
}
