import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 5, label: screenNames.laboratory },
  needsProject: false,
  load: () => import('./LaboratoryScreen'),
} satisfies Screen;
