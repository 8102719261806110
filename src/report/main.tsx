import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/shared.css';
import './report.css';
import { createRoot } from 'react-dom/client';
import { unembed } from '../engine/report/embedding';
import type { Language } from '../messages/catalogue';
import { LanguageContext } from '../messages/use-text';
import { Report } from './Report';

const { language, data } = unembed(document.getElementById('report')!.textContent);

// Charts measure their labels, so the font comes first.
void document.fonts.load("550 14px 'Inter Variable'").finally(() =>
  createRoot(document.getElementById('root')!).render(
    <LanguageContext value={language as Language}>
      <Report data={data} />
    </LanguageContext>,
  ),
);
