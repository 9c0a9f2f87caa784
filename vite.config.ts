import { defineConfig } from "vite";
import { CHUNKS } from "./scripts/build/chunks.ts";
import { partialsPlugin } from "./scripts/build/partials.ts";
import { SYSTEM_ID } from "./scripts/lib/manifest.ts";
import { fromRoot, ROOT } from "./scripts/lib/paths.ts";

const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  root: ROOT,
  // Foundry may be served under a route prefix, so chunks and fonts are found by relative URLs.
  base: "./",
  publicDir: false,
  plugins: [partialsPlugin()],
  build: {
    target: "es2023",
    // Foundry 13 supports these, and so nothing is rewritten for older browsers.
    cssTarget: ["chrome123", "firefox127"],
    assetsInlineLimit: 0,
    emptyOutDir: false,
    license: { fileName: "licenses/libraries.md" },
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: [fromRoot("src/main.ts"), fromRoot("styles/main.scss")],
      preserveEntrySignatures: "strict",
      output: {
        // Saved rolls and sheet choices name their classes.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
        entryFileNames: `${SYSTEM_ID}.js`,
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => assetPath(names[0] ?? ""),
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
});

function assetPath(name: string): string {
  if (name.endsWith(".css")) return `${SYSTEM_ID}.css`;
  return /\.woff2?$/.test(name) ? "fonts/[name][extname]" : "art/[name][extname]";
}
