import { useId, useRef, useState, type ReactNode } from 'react';
import { commonText } from '../messages/common';
import { isolated } from '../messages/isolated';
import { useText } from '../messages/use-text';
import { DataTable, type TableData } from './DataTable';
import { Dialog } from './Dialog';
import { Menu } from './Menu';
import './figure.css';

interface Props {
  title: string;
  /** How to read the chart. */
  note?: string;
  /** How to use it, which a saved picture leaves out. */
  hint?: string;
  /** What it is about, where only the page around it says so. A saved picture names it. */
  subject?: string;
  /** Defaults to 2. */
  level?: 2 | 3;
  /** The numbers behind the chart, worked out only when they are asked for. */
  data(this: void): TableData;
  controls?: ReactNode;
  /** `<svg class="chart">` elements that hold their own labels and legend. */
  children: ReactNode;
}

const MOST_ROWS = 500;

/** The frame around every chart. */
export function Figure({
  title,
  note,
  hint,
  subject,
  level = 2,
  data,
  controls,
  children,
}: Props): ReactNode {
  const text = useText(commonText);
  const titleId = useId();
  const [table, setTable] = useState<TableData>();
  const figure = useRef<HTMLElement>(null);
  const save = async (format: 'svg' | 'png' | 'csv'): Promise<void> => {
    const { saveFigure } = await import('./save-figure');
    await saveFigure(
      { element: figure.current!, title: subject ? `${isolated(subject)} · ${title}` : title, note, data },
      format,
    );
  };
  const actions = [
    { label: text.showTable, run: () => setTable(data()) },
    ...(['png', 'svg', 'csv'] as const).map((format) => ({
      label: text.saveAs[format],
      run: () => save(format),
    })),
  ];
  const Title = `h${level}` as const;
  return (
    <figure ref={figure} className="figure" aria-labelledby={titleId}>
      <figcaption>
        <div className="figure-head">
          <div className="figure-title">
            <Title id={titleId}>{title}</Title>
            {note && (
              <p className="soft small">
                {note} {hint}
              </p>
            )}
          </div>
          {controls && <div className="row">{controls}</div>}
        </div>
        <Menu icon="download" label={text.figureMenu} actions={actions} />
      </figcaption>
      {children}
      {table && (
        <Dialog title={title} onClose={() => setTable(undefined)}>
          <DataTable label={title} header={table.header} rows={table.rows.slice(0, MOST_ROWS)} />
          {table.rows.length > MOST_ROWS && (
            <p className="soft">{text.firstRows(MOST_ROWS, table.rows.length)}</p>
          )}
        </Dialog>
      )}
    </figure>
  );
}
