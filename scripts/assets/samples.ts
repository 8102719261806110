import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { AssetPacker } from '../pack-assets.ts';
import { helpDesk } from '../samples/help-desk/tickets.ts';
import { stateOfTheUnion } from '../samples/state-of-the-union.ts';

function gzippedLines(rows: object[]): Promise<Uint8Array> {
  return promisify(gzip)(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}

const packSamples: AssetPacker = async () => {
  // The largest comes first, so that it is compressed on another thread while the tickets are written.
  const [addresses, english, japanese] = await Promise.all([
    gzippedLines(stateOfTheUnion()),
    gzippedLines(helpDesk('en')),
    gzippedLines(helpDesk('ja')),
  ]);
  return {
    'state-of-the-union.jsonl.gz': addresses,
    'help-desk.jsonl.gz': english,
    'help-desk-ja.jsonl.gz': japanese,
  };
};

export default packSamples;
