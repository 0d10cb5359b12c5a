// Pyodide compiles its WebAssembly only after its script has run, and does so in every worker. Here the
// compiling keeps pace with the download, and a later worker is handed the first one's result.

/** @type {WebAssembly.Module | null} */
let interpreter = null;

export const compiledInterpreter = () => interpreter;

/** @param {WebAssembly.Module | null} compiled By an earlier worker. */
export function adoptInterpreter(compiled) {
  interpreter ??= compiled;
}

/** @param {() => Promise<Response>} download */
export async function compileInterpreter(download) {
  interpreter ??= await WebAssembly.compileStreaming(download());
  return interpreter;
}

/**
 * Pyodide passes on whatever its fetch() gave, which in this worker is already a module.
 * @param {Promise<WebAssembly.Module>} compiling @param {WebAssembly.Imports} imports
 */
async function instantiateCompiled(compiling, imports) {
  const module = await compiling;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

Object.assign(WebAssembly, { instantiateStreaming: instantiateCompiled });
