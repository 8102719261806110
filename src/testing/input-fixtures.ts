import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export interface ExpectedReading {
  documents?: { date: string; text: string; tags: string[] }[];
  /** Patterns for the messages. */
  warning?: string;
  refusal?: string;
}

/** One on either side of UTC. */
export const ZONES = ['America/Los_Angeles', 'Asia/Tokyo'];

export function fixturePath(name: string): string {
  return fileURLToPath(new URL(`../engine/corpus/fixtures/${name}`, import.meta.url));
}

export const expectedReadings: Record<string, ExpectedReading> = JSON.parse(
  readFileSync(fixturePath('expected.json'), 'utf8'),
);
