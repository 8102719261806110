import type { ComponentType } from 'react';
import type { Catalogue } from '../messages/catalogue';

/** The default export of `screens/<name>/screen.ts`. The folder's name is the screen's name in the address. */
export interface Screen {
  /** Its place and name in the header, if it has a tab there. */
  tab?: { order: number; label: Catalogue<string> };
  needsProject: boolean;
  /** It takes the whole window, without the header. */
  isBare?: boolean;
  /** Screens load on demand, so that the first stays small. */
  load(this: void): Promise<{ default: ComponentType }>;
}
