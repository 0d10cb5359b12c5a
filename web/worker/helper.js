// A bare worker, without Python. Its first message is a kernel, and each later one is a search to run.

const PAUSED = 0;
const NO_LIMIT = 2 ** 31 - 1;

self.onmessage = ({ data: { module, memory, budget, counters } }) => {
  const kernel = /** @type {any} */ (new WebAssembly.Instance(module).exports);
  const { buffer } = kernel["kernel memory"];
  new Uint8Array(buffer).set(memory);
  self.onmessage = searcher(kernel, new DataView(buffer), budget, counters);
};

/** @param {any} kernel @param {DataView} variables @param {number} budget @param {number[]} counters */
function searcher(kernel, variables, budget, counters) {
  return (/** @type {MessageEvent<string>} */ { data: work }) => {
    kernel.begin(...JSON.parse(work));
    const calls = [];
    for (let outcome = PAUSED; outcome === PAUSED; ) {
      outcome = kernel.search(budget, NO_LIMIT);
      calls.push([outcome, ...counters.map((address) => variables.getInt32(address, true))]);
    }
    self.postMessage({ work, calls: JSON.stringify(calls) });
  };
}
