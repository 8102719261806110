import { stringAt, StringColumnBuilder, type StringColumn } from '../string-column';
import type { Table } from '../table';
import { serialFrom1904 } from './numeric-date';

/** Date cells with every bare serial in the usual system. The workbook library converts only cells formatted as dates. */
export function inOneDateSystem(cells: StringColumn, { files, size }: Table): StringColumn {
  if (!files.some(({ countsFrom1904 }) => countsFrom1904)) return cells;
  const converted = new StringColumnBuilder();
  files.forEach(({ start, countsFrom1904 }, file) => {
    const end = files[file + 1]?.start ?? size;
    converted.copy(cells, converted.length, countsFrom1904 ? start : end);
    for (let row = converted.length; row < end; row++) converted.push(serialFrom1904(stringAt(cells, row)));
  });
  return converted.build();
}
