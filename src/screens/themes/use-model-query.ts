import { useCallback } from 'react';
import { restoreThemes, useThemes } from '../../state/themes';
import { useQuery } from '../../state/use-query';

/** Asks about the model, and again whenever the sweeps change it. Wrap `ask` in `useCallback`. */
export function useModelQuery<Value>(ask: () => Promise<Value>): Value | undefined {
  const overview = useThemes((state) => state.overview);
  return useQuery(
    useCallback(async () => {
      if (overview) return ask();
      await restoreThemes();
      return undefined;
    }, [overview, ask]),
  ).value;
}
