import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 1.5, label: screenNames.explore },
  needsProject: true,
  load: () => import('./ExploreScreen'),
} satisfies Screen;
