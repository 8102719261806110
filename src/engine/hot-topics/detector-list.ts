import type { Detector } from './detector';

interface Method {
  /** Lazy, so that naming the methods loads none of them. */
  load(): Promise<{ default: Detector }>;
  /** How many topics to give when the settings name no count. Unset, the detector knows when to stop. */
  usualCount?: number;
}

const USUAL_COUNT = 30;

export const detectors: Record<string, Method> = {
  sr: { load: () => import('./sr/detector'), usualCount: USUAL_COUNT },
};

export const METHODS: string[] = Object.keys(detectors);
export const DEFAULT_METHOD: string = 'sr';

export async function loadDetector(method: string): Promise<Detector> {
  return (await detectors[method].load()).default;
}
