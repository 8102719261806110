// Preloaded into a timed command: on exit, writes its peak memory in kB to descriptor 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');

const STATUS = '/proc/self/status';

// On Linux, `maxRSS` is never less than the memory of the process that started this one.
function peak() {
  if (!existsSync(STATUS)) return String(process.resourceUsage().maxRSS);
  return /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1];
}

if (require('node:worker_threads').isMainThread) process.on('exit', () => writeSync(3, peak()));
