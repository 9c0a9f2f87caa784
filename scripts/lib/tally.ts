/** From Vitest's JSON report. */
export interface Report {
  numTotalTests: number;
  numPassedTests: number;
}

/** A test that did not run has not passed, and a run that broke outside any test counts as one failure. */
export function tally(report: Report | null, exitedCleanly: boolean): { passed: number; failed: number } {
  const passed = report?.numPassedTests ?? 0;
  const failed = (report?.numTotalTests ?? 0) - passed;
  return { passed, failed: exitedCleanly && passed ? failed : Math.max(failed, 1) };
}
