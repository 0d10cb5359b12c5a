// Offers Python (fast/helpers.py) bare workers, each running a copy of a kernel on another core.

// One piece of work waits behind the one in hand, since more can be sent only between the page's requests.
const MOST_IN_HAND = 2;
const GIGABYTES_FOR_SEVERAL = 4;

/**
 * @param {WebAssembly.Module} module @param {Uint8Array} memory @param {number} budget
 * @param {number[]} counters The addresses of the variables to report after each call.
 */
function startHelper(module, memory, budget, ...counters) {
  /** @type {Map<string, string>} */
  const reports = new Map();
  /** @type {Worker | undefined} */
  let worker;
  let inHand = 0;
  try {
    worker = new Worker(new URL("helper.js", import.meta.url), { type: "module", name: "helper" });
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = ({ data }) => {
      reports.set(data.work, data.calls);
      inHand--;
    };
    worker.postMessage({ module, memory, budget, counters });
  } catch {
    inHand = MOST_IN_HAND;
  }
  return {
    /** @param {string} work */
    offer(work) {
      if (inHand >= MOST_IN_HAND) return false;
      inHand++;
      worker?.postMessage(work);
      return true;
    },
    /** @param {string} work */
    report: (work) => reports.get(work) ?? "",
    close: () => worker?.terminate(),
  };
}

export function offerHelpers() {
  // A browser that does not tell its memory may be on a phone.
  const isRoomy = /** @type {any} */ (navigator).deviceMemory >= GIGABYTES_FOR_SEVERAL;
  const spareCores = Math.min((navigator.hardwareConcurrency || 1) - 1, isRoomy ? Infinity : 1);
  Object.assign(self, { startHelper, spareCores });
}
