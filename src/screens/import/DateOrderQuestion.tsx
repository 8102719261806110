import type { ReactNode } from 'react';
import { DATE_ORDERS } from '../../engine/corpus/choices';
import { parseDate, type OrderedDate } from '../../engine/corpus/dates/parse-date';
import type { InputProblem } from '../../engine/corpus/problems';
import type { Problem } from '../../engine/runtime/refusal';
import { formatDate } from '../../messages/dates';
import { explain } from '../../messages/explain';
import { importText } from '../../messages/import';
import { useLanguage, useText } from '../../messages/use-text';
import { changeImport } from '../../state/import';
import { Button } from '../../ui/Button';

type OrderProblem = Extract<InputProblem, { kind: 'date-order-unclear' | 'date-order-mixed' }>;

export function isAboutDateOrder(problem: Problem): problem is OrderProblem {
  return problem.kind === 'date-order-unclear' || problem.kind === 'date-order-mixed';
}

/** Each answer shows what it makes of one of the user's own dates. */
export function DateOrderQuestion({ problem }: { problem: OrderProblem }): ReactNode {
  const text = useText(importText);
  const language = useLanguage();
  const { cause, cure } = explain(problem, language);
  const examples =
    problem.kind === 'date-order-mixed'
      ? { dmy: problem.dayFirst, mdy: problem.monthFirst, ymd: undefined }
      : { dmy: problem.example, mdy: problem.example, ymd: problem.example };
  return (
    <section className="card stack tight import-question">
      <h2>{text.whichOrder}</h2>
      <p role="alert">
        {cause} {cure}
      </p>
      <div className="row">
        {DATE_ORDERS.map((dateOrder) => {
          const example = examples[dateOrder];
          const date = example && (parseDate(example) as OrderedDate).readings[dateOrder];
          return (
            date && (
              <Button key={dateOrder} onPress={() => void changeImport({ dateOrder })}>
                {text.orders[dateOrder]}: {formatDate(date.time, 'day', language)}
              </Button>
            )
          );
        })}
      </div>
    </section>
  );
}
