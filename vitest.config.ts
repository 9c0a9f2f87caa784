import { defineConfig } from "vitest/config";
import { partialsPlugin } from "./scripts/build/partials.ts";

// No test measures time, so the limits only stop a hang, and leave room for a busy machine.
const MINUTE = 60_000;

export default defineConfig({
  plugins: [partialsPlugin()],
  test: {
    allowOnly: false,
    setupFiles: ["test/support/seed.ts"],
    // A browser test spends much of its time waiting, so three keep two cores busy.
    maxWorkers: 3,
    // A worker's files share its modules, and so one warm browser.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          testTimeout: MINUTE,
          hookTimeout: MINUTE,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: ["test/browser/support/global-setup.ts"],
          setupFiles: ["test/browser/support/hooks.ts"],
          testTimeout: 3 * MINUTE,
          hookTimeout: 2 * MINUTE,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
