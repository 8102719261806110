import type { Axis } from '../../charts/LinearAxes';
import type { Line } from '../../charts/LineChart';
import type { TopicScores } from '../../engine/evaluation/topic-scores';
import type { Language } from '../../messages/catalogue';
import { compareText } from '../../messages/compare';

export function roundScore(score: number): number {
  return Math.round(10 * score) / 10;
}

/** The axes of every F(K) chart, from K = L to 10L. */
export function curveAxes(trueTopics: number, language: Language): { across: Axis; up: Axis } {
  const { k, f } = compareText[language];
  const ticks = [1, 4, 7, 10].map((times) => times * trueTopics);
  return { across: { title: k, domain: [ticks[0], ticks[3]], ticks }, up: { title: f, domain: [0, 100] } };
}

export function curveLines(
  methods: { name: string; colour: string; scores?: Pick<TopicScores, 'curve'> }[],
): Line[] {
  return methods.map(({ name, colour, scores }) => ({
    label: name,
    colour,
    points: scores?.curve.map(({ k, f }) => ({ x: k, y: roundScore(f) })) ?? [],
  }));
}
