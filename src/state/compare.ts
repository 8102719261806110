import { Comparison } from './comparison';
import { onProjectChange } from './project';

/** The comparison of the open project. */
export const projectComparison: Comparison = new Comparison();

onProjectChange(() => projectComparison.open());
