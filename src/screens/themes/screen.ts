import { screenNames } from '../../messages/screen-names';
import type { Screen } from '../screen';

export default {
  tab: { order: 3, label: screenNames.themes },
  needsProject: true,
  load: () => import('./ThemesScreen'),
} satisfies Screen;
