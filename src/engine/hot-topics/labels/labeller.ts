import type { Context } from '../../runtime/task';
import type { Stream } from '../stream';
import type { Topic } from '../topic';
import type { TopicsInput } from '../usable-stream';

export interface LabelSources extends Omit<TopicsInput, 'settings'> {
  stream: Stream;
}

export interface Labeller {
  /** Names one run's topics, which come in rank order. `rows` are the topic's, most central first. */
  label(topic: Omit<Topic, 'label'>, rows: Uint32Array): string;
}

export async function createLabeller(_sources: LabelSources, _context: Context): Promise<Labeller> {
  return { label: ({ words }) => words.slice(0, 3).join(', ') };
}
