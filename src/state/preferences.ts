import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Language } from '../messages/catalogue';

export interface Preferences {
  language: Language;
  /** Unset, the system decides. */
  colours?: 'light' | 'dark';
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: navigator.language.startsWith('ja') ? 'ja' : 'en' }), {
    name: 'hibana-preferences',
  }),
);
