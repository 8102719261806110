import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { kernels } from './scripts/kernels-plugin.ts';
import { detectorModules, oneDictionary, detectorPatches } from './scripts/library-patches.ts';
import { offline } from './scripts/offline-plugin.ts';
import { CONTENT_SECURITY_POLICY, isolationHeaders } from './src/cli/headers.ts';

// Workers load every task by name, and a task that another one spreads is imported directly too.
const checks = { ineffectiveDynamicImport: false, bundlerTimings: false };

// In the page as well as in our server's headers, so that it holds on any static host.
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

const dashboard: ViteUserConfig = {
  base: './',
  plugins: [react(), kernels(), detectorModules(), detectorPatches(), offline(), securityPolicy],
  worker: {
    format: 'es',
    plugins: () => [kernels(), detectorModules(), detectorPatches(), oneDictionary()],
    rolldownOptions: { checks },
  },
  server: { headers: isolationHeaders },
  // Found only when a worker first imports them, libraries would reload the page in mid-job. Patches need the detector unbundled.
  optimizeDeps: {
    entries: ['src/**/*.{ts,tsx}', '!src/{cli,testing}/**', '!**/*.{test,as}.ts'],
    exclude: ['jschardet'],
  },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    assetsInlineLimit: 0,
    rolldownOptions: { checks },
    license: { fileName: 'licenses.md' },
  },
  test: {
    include: ['{src,bench,scripts}/**/*.test.ts'],
    testTimeout: 60_000,
    isolate: false,
    // So that the tests meet the detector as it ships, with its patches.
    server: { deps: { inline: ['jschardet'] } },
  },
};

// Libraries are bundled in, so the installed package has no dependencies and starts quickly.
const commandLine: ViteUserConfig = {
  plugins: [kernels(), detectorPatches()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      checks,
      input: { hibana: 'src/cli/main.ts', thread: 'src/cli/thread.ts' },
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'hibana' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : dashboard));
