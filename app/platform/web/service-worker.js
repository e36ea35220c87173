// Keeps the whole site, so that it works offline after one visit. The build fills in the lists and their hash.
// A new version is fetched in the background, and takes over once every tab of the old one is closed.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = '@FILES@'.split(';');
const DIGESTS = '@DIGESTS@'.split(';');
// Other copies may lie in other folders of the host.
const PREFIX = `flipsheet ${worker.registration.scope} `;
const CACHE = PREFIX.concat('@HASH@');

/**
 * Code of two versions must not be kept together, as from an upload that is half done. Hosts may add to a page.
 * @param {string} file
 */
function integrityOf(file) {
  if (!/\.(js|wasm)$/.test(file)) return '';
  const bytes = DIGESTS[FILES.indexOf(file)].replace(/../g, (hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return `sha256-${btoa(bytes)}`;
}

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    ['./', ...FILES].map((file) => new Request(file, { cache: 'no-cache', integrity: integrityOf(file) })),
  );
}

async function dropOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not come from a kept redirect.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener('install', (event) => event.waitUntil(keepFiles()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
