import type { ComponentType } from 'react';
import type { Catalogue } from '../../messages/catalogue';
import { onDemand } from '../../ui/on-demand';
import type { Screen } from '../screen';

const found = import.meta.glob<Screen>('../*/screen.ts', { eager: true, import: 'default' });

export const screens: (Screen & { name: string; View: ComponentType })[] = Object.entries(found)
  .map(([path, screen]) => ({ ...screen, name: path.split('/')[1], View: onDemand(screen.load) }))
  .toSorted((a, b) => (a.tab?.order ?? 0) - (b.tab?.order ?? 0));

export interface Tab {
  name: string;
  label: Catalogue<string>;
}

function tabsWhere(needsProject: boolean): Tab[] {
  return screens
    .filter((screen) => screen.needsProject === needsProject)
    .flatMap(({ name, tab }) => (tab ? [{ name, label: tab.label }] : []));
}

export const projectTabs: Tab[] = tabsWhere(true);
/** Screens that bring their own data. */
export const workbenchTabs: Tab[] = tabsWhere(false);
