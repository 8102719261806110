import type { TopicScores } from '../src/engine/evaluation/topic-scores';
import { hibana } from '../src/testing/command-line';
import type { Bench } from './harness/bench';
import { stageList } from './harness/table';

export const SPEED_COLUMNS: string[] = ['Topics', 'Seconds', 'MB', 'Peer seconds', 'Ratio', 'Stages'];

export function detectorScores(path: string, methods: string[]): Pick<TopicScores, 'curve' | 'area'>[] {
  return JSON.parse(hibana(['compare', path, '--json', '--method', methods.join()]).stdout).methods;
}

/** The cells of `SPEED_COLUMNS`, for `hibana topics` with these flags beside one of the peer's methods. */
export async function speedCells(
  bench: Bench,
  path: string,
  flags: string[],
  peerMethod: string,
): Promise<(string | number)[]> {
  const { seconds, megabytes, output } = await bench.command(['topics', path, '--json', ...flags]);
  const result = JSON.parse(output);
  const peer = bench.peerDetector(peerMethod, path);
  return [result.topics.length, seconds, megabytes, peer, peer / seconds, stageList(result.seconds)];
}
