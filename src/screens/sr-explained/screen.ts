import type { Screen } from '../screen';

export default { needsProject: true, load: () => import('./SrExplainedScreen') } satisfies Screen;
