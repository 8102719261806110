import type { Screen } from '../screen';

export default { needsProject: true, isBare: true, load: () => import('./PresentScreen') } satisfies Screen;
