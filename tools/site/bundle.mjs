// Usage: node bundle.mjs FOLDER LAYOUT_JSON
import { build } from "esbuild";

const [outdir, layout] = process.argv.slice(2);
const settings = {
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16.4"],
  define: { LAYOUT: layout },
  logLevel: "warning",
};
await build({
  ...settings,
  splitting: true,
  entryPoints: { main: "web/main.js", app: "web/styles/app.css" },
});
// A worker cannot preload, so each chunk shared with the page would cost it a round trip.
await build({ ...settings, entryPoints: { worker: "web/worker/worker.js", helper: "web/worker/helper.js" } });
