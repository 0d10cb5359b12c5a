// The page's end of the service worker.

const SCRIPT = new URL("../service-worker.js", import.meta.url);

/**
 * Have the site kept for use offline, and watch for new releases.
 * @param {(state: "ready" | "incomplete" | "update") => void} report
 * @returns {() => void} Moves this tab to the new release.
 */
export function keepOffline(report) {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let accepted = false;

  const offerWaiting = () => registration?.waiting && registration.active && report("update");
  const watchInstalling = () => registration?.installing?.addEventListener("statechange", offerWaiting);

  async function check() {
    registration = await navigator.serviceWorker.register(SCRIPT);
    registration.onupdatefound = watchInstalling;
    watchInstalling();
    offerWaiting();
    const returning = registration.active;
    report((await isComplete(await navigator.serviceWorker.ready)) ? "ready" : "incomplete");
    if (returning && navigator.onLine) await registration.update();
  }

  async function start() {
    let controlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (accepted) location.reload();
      // Another tab accepted the update. This one goes on with its own release until its user does too.
      else if (controlled) report("update");
      controlled = true;
    });
    // An installed app can stay open for weeks, and a first download can be cut off.
    const checkAgain = () => document.hidden || check().catch(() => {});
    addEventListener("online", checkAgain);
    document.addEventListener("visibilitychange", checkAgain);
    await check();
  }

  // Without HTTPS, or with storage denied, there is no service worker, and the app simply needs its host.
  start().catch(() => {});
  return () => {
    accepted = true;
    if (registration?.waiting) registration.waiting.postMessage({ ask: "take-over" });
    else location.reload();
  };
}

/** @param {ServiceWorkerRegistration} registration @returns {Promise<boolean>} */
function isComplete({ active }) {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ ask: "check", release: document.documentElement.dataset.release }, [port2]);
  return new Promise((answer) => {
    port1.onmessage = ({ data }) => answer(data);
  });
}
