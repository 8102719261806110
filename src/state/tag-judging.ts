import { create } from 'zustand';
import type { Protocol } from '../engine/evaluation/tags/settings';
import type { Client } from '../workers/service';
import type { Standings, TagJudgingService } from '../workers/services/tag-judging';
import { onProjectChange, projectService } from './project';
import { IDLE, Runner, type Run } from './runner';
import { useTags } from './tags';

interface JudgingState {
  protocol: Protocol;
  run: Run;
  standings?: Standings;
}

export const useTagJudging = create<JudgingState>(() => ({ protocol: 'tenth', run: IDLE }));

const runner = new Runner((run) => useTagJudging.setState({ run }));

export function tagJudgingService(): Client<TagJudgingService> {
  return projectService<TagJudgingService>('tag-judging');
}

export function judgeTaggers(protocol: Protocol = useTagJudging.getState().protocol): Promise<void> {
  return runner.start((watch) => {
    useTagJudging.setState({ protocol, standings: undefined });
    const emit = (standings: Standings): void => useTagJudging.setState({ standings });
    return tagJudgingService().judge({ protocol, settings: useTags.getState().settings }, { ...watch, emit });
  });
}

export function cancelJudging(): void {
  runner.cancel();
}

/** The results no longer hold. They are worked out again when they are next looked at. */
export function forgetJudging(): void {
  runner.reset();
  useTagJudging.setState({ standings: undefined });
}

onProjectChange(forgetJudging);
