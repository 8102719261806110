import { lazy, type ComponentType } from 'react';
import type { Screen } from '../screen';

const found = import.meta.glob<Screen>('../*/screen.ts', { eager: true, import: 'default' });

export const screens: (Screen & { name: string; View: ComponentType })[] = Object.entries(found)
  .map(([path, screen]) => ({ ...screen, name: path.split('/')[1], View: lazy(screen.load) }))
  .toSorted((a, b) => (a.tab?.order ?? 0) - (b.tab?.order ?? 0));
