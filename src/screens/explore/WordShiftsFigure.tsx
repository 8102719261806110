import { useCallback, useState, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { WordShiftChart } from '../../charts/WordShiftChart';
import { bothQueries } from '../../engine/explore/query';
import { formatPeriod } from '../../messages/dates';
import { exploreText } from '../../messages/explore';
import { useLanguage, useText } from '../../messages/use-text';
import { changeFilter, exploreService } from '../../state/explore';
import { useOpenProject } from '../../state/project';
import { settled, useQuery } from '../../state/use-query';
import type { TableData } from '../../ui/DataTable';
import { Segments } from '../../ui/fields';
import { Figure } from '../../ui/Figure';
import { Problem } from '../../ui/Problem';
import type { Source } from '../../workers/services/explore';

export function WordShiftsFigure({ source }: { source: Source }): ReactNode {
  const text = useText(exploreText);
  const language = useLanguage();
  const { precision } = useOpenProject().summary;
  const [against, setAgainst] = useState<'rest' | 'before'>('rest');
  const { range } = source.filter;
  const { value: shifts, error } = useQuery(
    useCallback(
      async (signal) => {
        await settled();
        return source.filter.range && exploreService().shifts({ ...source, against }, { signal });
      },
      [source, against],
    ),
  );
  if (!range) {
    return (
      <section className="stack tight">
        <h2>{text.shifts}</h2>
        <p className="soft">{text.pickPeriod}</p>
      </section>
    );
  }
  const words = shifts ? [...shifts.rose, ...shifts.fell] : [];
  const data = (): TableData => ({
    header: text.shiftColumns,
    rows: words.map(({ word, inside, outside, evidence }) => [
      word,
      ...[100 * inside, 100 * outside, evidence].map((value) => Number(value.toFixed(2))),
    ]),
  });
  return (
    <Figure
      title={text.shifts}
      note={text.shiftsNote(formatPeriod(range[0], range[1] - 1, precision, language))}
      data={data}
      controls={
        <Segments
          label={text.against}
          value={against}
          onChange={(chosen) => setAgainst(chosen)}
          choices={[
            { value: 'rest', label: text.rest },
            { value: 'before', label: text.before },
          ]}
        />
      }
    >
      {error !== undefined && <Problem error={error} />}
      {shifts && words.length === 0 && <p className="soft">{text.noShifts}</p>}
      {shifts && words.length > 0 && (
        <ChartBox>
          {(width) => (
            <WordShiftChart
              shifts={shifts}
              width={width}
              onWord={(word) => changeFilter({ query: bothQueries(source.filter.query, word) })}
            />
          )}
        </ChartBox>
      )}
    </Figure>
  );
}
