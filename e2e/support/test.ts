import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { serve } from '../../src/testing/command-line';

export { expect };

/** Runs against the built app. Any console error, or any request to another host, fails the test. */
export const test = base.extend<{ watchful: void }, { address: string }>({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const { address, stop } = await serve();
      await provide(address);
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, provide) => provide(address),
  watchful: [
    async ({ context, address }, provide) => {
      const faults = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== new URL(address).hostname) faults.push(request.url());
      });
      await provide();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}
