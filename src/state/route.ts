import { create } from 'zustand';

/** Where the user is. It lives in the address's fragment, so back and forward work on any static host. */
export interface Route {
  screen: string;
  /** The saved project's id, so that a reload opens it again. */
  project?: string;
  /** What is chosen on that screen, such as a topic's id. */
  item?: string;
}

function currentRoute(): Route {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    screen: fields.get('screen') ?? 'start',
    project: fields.get('project') ?? undefined,
    item: fields.get('item') ?? undefined,
  };
}

export const useRoute = create<Route>(currentRoute);

addEventListener('popstate', () => useRoute.setState(currentRoute()));

export function hrefOf(screen: string, item?: string): string {
  const fields = Object.entries({ project: useRoute.getState().project, screen, item });
  return `#${new URLSearchParams(fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])))}`;
}

/** With `replace`, going back skips the place that is being left. */
export function goTo(screen: string, item?: string, replace: boolean = false): void {
  const href = hrefOf(screen, item);
  if (href === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  useRoute.setState(currentRoute());
}

/** Names another project, or none, in the address. */
export function goToProject(project: string | undefined, screen: string, replace: boolean = false): void {
  const { item } = useRoute.getState();
  useRoute.setState({ project });
  goTo(screen, replace ? item : undefined, replace);
}

export function projectHref(project: string): string {
  return `#${new URLSearchParams({ project, screen: 'topics' })}`;
}
