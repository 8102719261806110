import { createContext, use, type Context } from 'react';
import type { Catalogue, Language } from './catalogue';

export const LanguageContext: Context<Language> = createContext<Language>('en');

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useText<Text>(catalogue: Catalogue<Text>): Text {
  return catalogue[useLanguage()];
}
