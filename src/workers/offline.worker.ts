// A service worker: it keeps a copy of the app, so that it opens without the network. It sees no user data.

/** Put here by the build. */
declare const BUILD: { version: string; files: string[] };

interface WaitingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface RequestEvent extends WaitingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

// Several copies of the app may share one host.
const CACHE_PREFIX = `hibana ${new URL('.', location.href).pathname} `;
const CACHE = CACHE_PREFIX + BUILD.version;
/** At 13 MB, the Japanese dictionary is kept once it has been used, or at once for those who read Japanese. */
const DICTIONARY = 'generated/japanese-dictionary.wasm';

async function keepApp(): Promise<void> {
  const readsJapanese = navigator.languages.some((language) => language.startsWith('ja'));
  const files = BUILD.files.filter((file) => file !== DICTIONARY || readsJapanese);
  await (await caches.open(CACHE)).addAll(files.map((file) => (file === 'index.html' ? './' : file)));
}

async function dropOlderCopies(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
}

/** The network first, so that an update shows at once. A file with a hash in its name never changes. */
async function answer(event: RequestEvent): Promise<Response> {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const kept = await cache.match(
    request.mode === 'navigate' && /\/(index\.html)?$/.test(new URL(request.url).pathname) ? './' : request,
    { ignoreVary: true },
  );
  if (kept && /\/assets\/[^/]+$/.test(request.url)) return kept;
  try {
    const response = await fetch(request);
    if (response.ok && !kept && request.url.endsWith(DICTIONARY))
      event.waitUntil(cache.put(request, response.clone()));
    return response;
  } catch (error) {
    if (kept) return kept;
    throw error;
  }
}

addEventListener('install', (event) => (event as WaitingEvent).waitUntil(keepApp()));
addEventListener('activate', (event) => {
  const { clients } = self as unknown as { clients: { claim(): Promise<void> } };
  (event as WaitingEvent).waitUntil(Promise.all([dropOlderCopies(), clients.claim()]));
});
addEventListener('fetch', (event) => (event as RequestEvent).respondWith(answer(event as RequestEvent)));
