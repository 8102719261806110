import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 2, label: screenNames.compare },
  needsProject: true,
  load: () => import('./CompareScreen'),
} satisfies Screen;
