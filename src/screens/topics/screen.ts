import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 1, label: screenNames.topics },
  needsProject: true,
  load: () => import('./TopicsScreen'),
} satisfies Screen;
