import { Fragment, type ReactNode } from 'react';
import type { ReportData } from '../engine/report/report-data';
import { correctionText } from '../messages/corrections';
import { describeFilter } from '../messages/filter';
import { methodText } from '../messages/methods';
import { reportText } from '../messages/report';
import { topicText } from '../messages/topics';
import { useLanguage, useText } from '../messages/use-text';

/** The settings that made the report. */
export function Conditions({
  data: { settings, tau, text: words, ignoredCount, filter, summary },
}: {
  data: ReportData;
}): ReactNode {
  const text = useText(reportText);
  const topics = useText(topicText);
  const { wordKinds } = useText(correctionText);
  const method = useText(methodText)[settings.method];
  const language = useLanguage();
  const facts = [
    [topics.method, `${method.name}. ${method.hint}`],
    [topics.tau, tau?.toFixed(3)],
    [topics.count, String(settings.count ?? topics.automatic)],
    [topics.timeUnit, settings.timeUnit ? topics.units[settings.timeUnit] : topics.automatic],
    [topics.seed, String(settings.seed)],
    [text.subset, filter && describeFilter(filter, summary.precision, language)],
    [text.ignored, ignoredCount > 0 ? String(ignoredCount) : undefined],
    [wordKinds.synonyms, words.synonyms?.map((group) => group.join(' = ')).join('; ')],
    [wordKinds.phrase, words.phrases?.join(', ')],
  ];
  return (
    <section className="card stack tight report-conditions">
      <h2>{text.made}</h2>
      <dl>
        {facts.map(
          ([name, value]) =>
            value && (
              <Fragment key={name}>
                <dt className="soft">{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ),
        )}
      </dl>
      <p className="soft small">{text.madeWith}</p>
    </section>
  );
}
