import type { Axis } from '../../charts/LinearAxes';
import type { Language } from '../../messages/catalogue';
import { compareText } from '../../messages/compare';

export function roundScore(score: number): number {
  return Math.round(10 * score) / 10;
}

/** The axes of every F(K) chart. */
export function curveAxes(language: Language): { across: Axis; up: Axis } {
  const { k, f } = compareText[language];
  return { across: { title: k, whole: true }, up: { title: f, domain: [0, 100] } };
}
