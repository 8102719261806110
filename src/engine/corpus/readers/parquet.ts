import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { MOST_ROWS } from '../limits';
import { refuseAsDamaged, refuseInput } from '../problems';
import type { Read } from './reader';
import { RecordWriter } from './records';

export const readParquet: Read = async (source, table) => {
  const file = source.bytes.slice().buffer;
  const records = new RecordWriter(table);
  try {
    const metadata = parquetMetadata(file);
    const rows = Number(metadata.num_rows);
    if (rows > MOST_ROWS) refuseInput({ kind: 'too-many-rows' });
    const unpacked = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
    source.spend(Math.max(0, unpacked - file.byteLength));
    let rowNumber = 0;
    for (const group of metadata.row_groups) {
      const range = { rowStart: rowNumber, rowEnd: rowNumber + Number(group.num_rows) };
      for (const record of await parquetReadObjects({ file, metadata, compressors, ...range }))
        records.add(record, ++rowNumber);
      source.report(rowNumber / rows);
    }
  } catch (error) {
    refuseAsDamaged(error, source.name, 'Parquet');
  }
  return { format: 'parquet' };
};
