import { useCallback } from 'react';
import { useThemes } from '../../state/themes';
import { useQuery } from '../../state/use-query';

/** Asks about the model, and again whenever the sweeps change it. Wrap `ask` in `useCallback`. */
export function useModelQuery<Value>(ask: () => Promise<Value>): Value | undefined {
  const overview = useThemes((state) => state.overview);
  return useQuery(useCallback(async () => overview && ask(), [overview, ask])).value;
}
