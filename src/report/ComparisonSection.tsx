import type { ReactNode } from 'react';
import { ChartBox } from '../charts/ChartBox';
import { LineChart } from '../charts/LineChart';
import type { ReportedMethod } from '../engine/report/comparison-report';
import { compareText } from '../messages/compare';
import { reportText } from '../messages/report';
import { useLanguage, useText } from '../messages/use-text';
import { curveAxes, curveLines, roundScore } from '../screens/compare/curves';
import { nameContenders } from '../screens/compare/lists';
import { DataTable } from '../ui/DataTable';

export function ComparisonSection({
  methods,
  printWidth,
}: {
  methods: ReportedMethod[];
  printWidth: number;
}): ReactNode {
  const text = useText(compareText);
  const report = useText(reportText);
  const language = useLanguage();
  const named = nameContenders(methods, language);
  if (named.length === 0) return null;
  const trueTopics = named[0].scores?.curve[0].k;
  const chart = (width: number): ReactNode => (
    <LineChart
      label={text.curves}
      width={width}
      lines={curveLines(named)}
      {...curveAxes(trueTopics!, language)}
    />
  );
  return (
    <section className="card stack tight" style={{ breakInside: 'avoid' }}>
      <h2>{text.title}</h2>
      <DataTable
        label={text.title}
        header={[text.methods, ...(trueTopics ? [report.score] : []), report.agreement]}
        rows={named.map(({ name, taken, agreed, scores }) => [
          name,
          ...(trueTopics ? [scores && roundScore(scores.area).toFixed(1)] : []),
          text.agreed(agreed, taken),
        ])}
      />
      {trueTopics && (
        <>
          <p className="soft small">{text.curvesNote(trueTopics)}</p>
          <div className="on-screen">
            <ChartBox>{chart}</ChartBox>
          </div>
          <div className="on-paper">{chart(printWidth)}</div>
        </>
      )}
    </section>
  );
}
