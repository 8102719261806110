import type { ReactNode } from 'react';
import './data-table.css';

export interface TableData<Cell = string | number> {
  header: string[];
  rows: Cell[][];
}

/** Columns whose first cell is a number, or that `numeric` names, are aligned to the right. */
export function DataTable(props: TableData<ReactNode> & { label: string; numeric?: number[] }): ReactNode {
  const { label, header, rows, numeric } = props;
  const align = (column: number): string | undefined =>
    numeric?.includes(column) || typeof rows[0]?.[column] === 'number' ? 'number' : undefined;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div className="data-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map((name, column) => (
              <th key={column} scope="col" className={align(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} dir="auto" className={align(column)}>
                  {typeof cell === 'number' ? cell.toLocaleString('en') : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
