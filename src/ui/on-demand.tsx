import { startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code loads when it is first shown, and which is drawn in the background, a slice at a
 * time. React's `lazy` would hold it back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const [{ View, error }, setLoaded] = useState<{ View?: ComponentType<Props>; error?: unknown }>({});
    useEffect(() => {
      load().then(
        (module) => startTransition(() => setLoaded({ View: module.default })),
        (cause: unknown) => setLoaded({ error: cause }),
      );
    }, []);
    if (error !== undefined) throw error;
    return View && <View {...props} />;
  };
}
