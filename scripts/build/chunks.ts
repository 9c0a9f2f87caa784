import type { Rolldown } from "vite";

/** All that loads at start, and one chunk for each feature that loads on first use. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // Apart from the entry: a chunk that imported the entry would run it a second time wherever a CDN or a
  // query string gives it another URL.
  { name: "start", tags: ["$initial"], test: (id) => !id.endsWith(".scss") },
  { name: "import-export", test: /\/src\/.*import-export/ },
  { name: "self-check", test: /\/src\/.*self-check/ },
  { name: "gm-screens", test: /\/gm-screen\.ts$/ },
  { name: "application-form", test: /\/draft-(form|window)\.ts$/ },
];
