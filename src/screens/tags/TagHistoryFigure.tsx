import { useCallback, type ReactNode } from 'react';
import { ChartBox } from '../../charts/ChartBox';
import { seriesColour } from '../../charts/colours';
import { tallyBins, TallyRows, type TallyLayer } from '../../charts/TallyRows';
import { isoDate } from '../../engine/corpus/clock';
import type { Occurrences } from '../../engine/evaluation/tags/history';
import { countBefore, countWithin, type TimeRange } from '../../engine/summaries/series';
import { TAG_METHODS } from '../../engine/tagging/settings';
import { judgingText } from '../../messages/tag-judging';
import { TAGGER_NAMES } from '../../messages/tags';
import { useText } from '../../messages/use-text';
import { useOpenProject } from '../../state/project';
import { read } from '../../state/reader';
import { tagJudgingService } from '../../state/tag-judging';
import { useQuery } from '../../state/use-query';
import type { TableData } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import type { Standings } from '../../workers/services/tag-judging';

/** The table's bins are those of a chart this wide. */
const TABLE_WIDTH = 1200;

/** The second paper's figure: one tag's real uses, its uses in the test, and each tagger's suggestions of it. */
export function TagHistoryFigure({ standings, tag }: { standings: Standings; tag: number }): ReactNode {
  const { summary } = useOpenProject();
  const text = useText(judgingText);
  const { value: history } = useQuery(
    useCallback(
      async () => ({ ...(await tagJudgingService().history(tag)), name: standings.tags[tag].name }),
      [standings, tag],
    ),
  );
  if (!history) return null;
  const rows: { label: string; layers: (TallyLayer & Occurrences)[] }[] = [
    { label: text.allUses, layers: [{ ...history.all, colour: 'var(--ink-soft)' }] },
    { label: text.testedUses, layers: [{ ...history.tested, colour: 'var(--ink-soft)' }] },
    ...history.taggers.map(({ right, wrong }, at) => ({
      label: TAGGER_NAMES[TAG_METHODS[at]],
      layers: [
        { ...right, name: text.right, colour: seriesColour(at) },
        { ...wrong, name: text.wrong, colour: 'var(--neutral-mark)' },
      ],
    })),
  ];
  const data = (): TableData => {
    const { ranges, precision } = tallyBins(summary, TABLE_WIDTH);
    return {
      header: [
        text.date,
        ...rows.flatMap(({ label, layers }) =>
          layers.map(({ name }) => (name ? `${label}: ${name}` : label)),
        ),
      ],
      rows: ranges.map((range) => [
        isoDate(range[0], { ...summary, precision }),
        ...rows.flatMap(({ layers }) => layers.map(({ series }) => countWithin(series, range))),
      ]),
    };
  };
  const open = (row: number, [start, end]: TimeRange): void => {
    const within = rows[row].layers.flatMap(({ series, documents }) =>
      Array.from(documents.subarray(countBefore(series, start), countBefore(series, end))),
    );
    read({ documents: Uint32Array.from(new Set(within)), position: 0 });
  };
  const title = text.history(history.name);
  return (
    <div className="card tag-history">
      <Figure title={title} note={text.historyNote} hint={text.historyHint} data={data}>
        <ChartBox>
          {(width) => <TallyRows label={title} frame={summary} rows={rows} width={width} onPick={open} />}
        </ChartBox>
      </Figure>
    </div>
  );
}
