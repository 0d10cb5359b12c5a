// Usage: node bundle.mjs FOLDER LAYOUT_JSON
import { build } from "esbuild";

const [outdir, layout] = process.argv.slice(2);
await build({
  entryPoints: {
    main: "web/main.js",
    worker: "web/worker/worker.js",
    helper: "web/worker/helper.js",
    app: "web/styles/app.css",
  },
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16.4"],
  define: { LAYOUT: layout },
  logLevel: "warning",
});
