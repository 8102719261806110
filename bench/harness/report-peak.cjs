// Preloaded into a measured process: it writes the peak resident kilobytes to descriptor 3.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
