const MOST_REMEMBERED = 10_000;

/** A pure function that keeps its latest answers. */
export function remembering<Key, Answer>(compute: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => {
    let answer = known.get(key);
    if (answer !== undefined) return answer;
    if (known.size === MOST_REMEMBERED) known.clear();
    known.set(key, (answer = compute(key)));
    return answer;
  };
}

/** Loads on first use, and again only after a failure. Even a repeated `import()` is too slow to do for each of many files. */
export function once<Given extends unknown[], Loaded>(
  load: (...given: Given) => Promise<Loaded>,
): (...given: Given) => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return (...given) =>
    (loading ??= load(...given).catch((cause: unknown) => {
      loading = undefined;
      throw cause;
    }));
}
