import type { Context } from '../runtime/task';
import { cutBySegmenter, type RunCutter } from './cut-words';

export async function loadJapaneseCutter(_context: Pick<Context, 'readAsset'>): Promise<RunCutter> {
  return cutBySegmenter;
}
