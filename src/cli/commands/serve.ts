import type { Command } from 'commander';
import { addRunOptions, integerBetween } from '../options';

export default function addServe(program: Command): void {
  addRunOptions(program.command('serve', { isDefault: true }))
    .description('serve the dashboard on this machine and print its address')
    .option('--port <n>', 'port to listen on; 0 takes any free one', integerBetween(0, 65_535))
    .option('--open', 'open the dashboard in the default browser')
    .action(async (options: { port?: number; open?: boolean }) => {
      const { serveDashboard } = await import('../server');
      const address = await serveDashboard(options.port);
      console.log(`Hibana is at ${address}`);
      if (options.open) await (await import('open')).default(address);
    });
}
