import type { Screen } from '../screen';

export default { needsProject: false, load: () => import('./ImportScreen') } satisfies Screen;
