// Serves one whole release from the cache. A new release installs beside it, and takes over only when
// the user accepts it or has closed every tab.
import { PAGE, Release } from "./release.js";

// TypeScript cannot hold the types of a page and of a service worker in one project.
const worker = /** @type {any} */ (self);
const { registration, clients } = worker;
const release = new Release(registration.scope, RELEASE.name, RELEASE.digests);
const ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @typedef {{waitUntil(work: Promise<unknown>): void}} Extendable */

worker.oninstall = (/** @type {Extendable} */ event) => event.waitUntil(release.complete());
worker.onactivate = (/** @type {Extendable} */ event) => event.waitUntil(clients.claim());

/** @param {{request: Request, respondWith(response: Promise<Response>): void}} event */
worker.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(release.site)) return;
  const path = request.url.slice(release.site.length).split(/[?#]/)[0] || PAGE;
  const kept = release.find(path).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
};

/** @param {MessageEvent & Extendable} event */
worker.onmessage = (event) => {
  if (event.data.ask === "take-over") event.waitUntil(worker.skipWaiting());
  else if (event.data.ask === "check") event.waitUntil(check(event.data.release, event.ports[0]));
};

/**
 * Tell a page whether all is cached. A browser, or another app on the same host, may have emptied the cache.
 * @param {string} pageRelease @param {MessagePort} reply
 */
async function check(pageRelease, reply) {
  try {
    await release.complete();
    // Other sites on this host have tabs too, and they do not use these files.
    const onHost = await clients.matchAll({ includeUncontrolled: true });
    const tabs = onHost.filter((/** @type {{url: string}} */ tab) => isThisPage(tab.url));
    const alone = tabs.length === 1 && !registration.installing && !registration.waiting;
    if (alone && pageRelease === release.name) await release.dropOtherReleases();
    reply.postMessage(true);
  } catch {
    reply.postMessage(false);
  }
  if (ON_THIS_COMPUTER) await leaveIfReplaced();
}

/** @param {string} address A copy of the site in a sub-folder is another site. */
function isThisPage(address) {
  return [release.site, release.site + PAGE].includes(address.split(/[?#]/)[0]);
}

/** A local port serves one project today and another tomorrow, which this worker would hide for ever. */
async function leaveIfReplaced() {
  const page = await fetch(release.site, { cache: "no-store" }).catch(() => null);
  if (!page?.ok || (await page.text()).includes("data-release=")) return;
  await registration.unregister();
  await caches.delete(release.cacheName);
}
