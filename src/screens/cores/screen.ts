import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 6, label: screenNames.cores },
  needsProject: false,
  load: () => import('./CoresScreen'),
} satisfies Screen;
