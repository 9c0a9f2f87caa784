import type { Rolldown } from "vite";

/** Each group takes the modules that it names, and whatever they import that no group above it has taken. */
const LAZY: Record<string, RegExp> = {
  // What appears with no click: the first run's question, a player's view of the scene, "Waiting for you".
  unasked: /\/src\/.*\/(welcome|form-dialog|scene-panel|waiting-tray)\.ts$/,
  sheets: /\/src\/\w+\/sheets\/.*presenter|\/move-editor/,
  play: /\/src\/(commands\/|\w+\/(commands\/|dice\/|cards\/|requests|actions))/,
  dialogs: /\/src\/\w+\/(dialogs|habits|screens|sheets|turns)\b/,
  transfer: /\/src\/\w+\/transfer\//,
};

/** A few chunks, one for each thing that a user first does, so that no click waits on a chain of requests. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // Apart from the entry: a chunk that imported the entry would run it a second time wherever a CDN or a
  // query string gives it another URL.
  { name: "start", tags: ["$initial"], test: (id) => !id.endsWith(".scss") },
  ...Object.entries(LAZY).map(([name, test]) => ({ name, test })),
];
