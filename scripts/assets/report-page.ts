import react from '@vitejs/plugin-react';
import { build, type Rolldown } from 'vite';
import type { AssetPacker } from '../pack-assets';

/** The report's script and styles, each whole, for the engine to write into every report. */
const packReportPage: AssetPacker = async () => {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [react()],
    build: {
      write: false,
      target: 'es2023',
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: 'src/report/main.tsx',
        output: { format: 'iife' },
        checks: { emptyImportMeta: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [script] = output;
  const styles = output.find((file) => file.type === 'asset')!;
  if (/<\/script|<!--/i.test(script.code)) throw new Error("The report's script would end its own element");
  return { 'report.js': Buffer.from(script.code), 'report.css': Buffer.from(styles.source) };
};

export default packReportPage;
