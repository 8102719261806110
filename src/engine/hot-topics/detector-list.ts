import type { Detector } from './detector';

interface Method {
  /** Lazy, so that naming the methods loads none of them. */
  load(): Promise<Detector>;
  /** How many topics to give when the settings name no count. Unset, the detector knows when to stop. */
  usualCount?: number;
}

export const USUAL_COUNT = 30;

export const detectors: Record<string, Method> = {
  multiscale: { load: async () => (await import('./multiscale/detector')).multiscale },
  sr: { load: async () => (await import('./sr/detector')).sr, usualCount: USUAL_COUNT },
  kleinberg: { load: async () => (await import('./bursts/detectors')).kleinberg, usualCount: USUAL_COUNT },
  fisher: { load: async () => (await import('./bursts/detectors')).fisher, usualCount: USUAL_COUNT },
};

export const METHODS: string[] = Object.keys(detectors);
export const DEFAULT_METHOD: string = 'multiscale';

export function loadDetector(method: string): Promise<Detector> {
  return detectors[method].load();
}
