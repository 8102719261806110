import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 4, label: screenNames.tags },
  needsProject: true,
  load: () => import('./TagsScreen'),
} satisfies Screen;
