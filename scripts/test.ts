import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { readJson } from "./lib/files.ts";
import { fromRoot, ROOT } from "./lib/paths.ts";
import { type Report, tally } from "./lib/tally.ts";

const CHECKS = ["lint", "format:check", "types"];
const REPORT = ".cache/test-report.json";

function passes(command: string): boolean {
  console.log(`\n> ${command}`);
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" }).status === 0;
}

// Every step runs even after one has failed, so that one run shows all that is wrong.
const failedChecks = CHECKS.filter((check) => !passes(`npm run --silent ${check}`));

rmSync(fromRoot(REPORT), { force: true });
const testsPassed = passes(`vitest run --reporter=default --reporter=json --outputFile.json=${REPORT}`);
const tests = tally(
  existsSync(fromRoot(REPORT)) ? (readJson(fromRoot(REPORT)) as Report) : null,
  testsPassed,
);

const passed = tests.passed + CHECKS.length - failedChecks.length;
const failed = tests.failed + failedChecks.length;
for (const check of failedChecks) console.log(`Failed: npm run ${check}`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
