// The service worker. The build puts `SITE`, the files and their digest, in front of it.
// A new release waits until every tab has closed, so that it never interrupts a run.
/* global SITE */
const OURS = `facedown ${self.registration.scope} `;
const CACHE = OURS + SITE.digest;

async function keepAll() {
  const cache = await caches.open(CACHE);
  // Only an asset is named after its content, so only its copy in the browser's cache can be trusted.
  const fresh = (file) => (file.startsWith('assets/') ? 'force-cache' : 'reload');
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: fresh(file) })));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request) {
  // Chromium's own `ignoreSearch` reads the whole cache for every file.
  const address = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
