import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/shared.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './screens/shell/App';
import { followAddress } from './state/projects';

followAddress();
if (import.meta.env.PROD) {
  // Once the first screen is up. Where it fails, as on a plain-HTTP host, the app only needs the network.
  addEventListener('load', () => void navigator.serviceWorker?.register('offline.js').catch(() => undefined));
}
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
