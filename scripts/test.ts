import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { readJson } from "./lib/files.ts";
import { fromRoot, ROOT } from "./lib/paths.ts";
import { type Report, tally } from "./lib/tally.ts";

const CHECKS = ["lint", "format:check", "layers", "unused", "types"];
const REPORT = ".cache/test-report.json";

/** The checks run side by side, so each prints its output in one piece when it ends. */
function passes(check: string): Promise<boolean> {
  return new Promise((resolve) => {
    exec(`npm run --silent ${check}`, { cwd: ROOT }, (error, stdout, stderr) => {
      console.log(`${stdout}${stderr}npm run ${check}: ${error ? "failed" : "passed"}`);
      resolve(!error);
    });
  });
}

async function runTests(): Promise<{ passed: number; failed: number }> {
  rmSync(fromRoot(REPORT), { force: true });
  const command = `vitest run --reporter=default --reporter=json --outputFile.json=${REPORT}`;
  const vitest = spawn(command, { cwd: ROOT, shell: true, stdio: "inherit" });
  const [status] = (await once(vitest, "exit")) as [number | null];
  return tally(existsSync(fromRoot(REPORT)) ? (readJson(fromRoot(REPORT)) as Report) : null, status === 0);
}

console.log("Checking lint, formatting, layers, unused code and types…");
const checks = CHECKS.map(passes);

// The tests take over the core that the compiler leaves. They run even after a check has failed, so that one run shows
// all that is wrong.
await checks[CHECKS.indexOf("types")];
const tests = await runTests();

const results = await Promise.all(checks);
const failedChecks = CHECKS.filter((_, index) => !results[index]);
const passed = tests.passed + CHECKS.length - failedChecks.length;
const failed = tests.failed + failedChecks.length;
for (const check of failedChecks) console.log(`Failed: npm run ${check}`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
