import path from "node:path";
import { cruise, type ICruiseResult } from "dependency-cruiser";
import extractConfig from "dependency-cruiser/config-utl/extract-depcruise-config";
import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, it } from "vitest";
import { fromRoot, ROOT } from "../../scripts/lib/paths.ts";
import { scratch } from "./scratch.ts";

// The files below do not exist, so the compiler knows nothing of them.
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: ts.configs.disableTypeChecked as ESLint.Options["overrideConfig"],
});

async function broken(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ ruleId }) => ruleId);
}

/** The rules that a made-up src/ breaks. Each file holds only the code given for it. */
async function layerViolations(files: Record<string, string>) {
  const baseDir = scratch(files);
  const { forbidden, options } = await extractConfig(fromRoot(".dependency-cruiser.js"));
  const { output } = await cruise(["src"], { ...options, baseDir, validate: true, ruleSet: { forbidden } });
  return (output as ICruiseResult).summary.violations.map(({ rule }) => rule.name);
}

function importing(from: string, to: string, statement = 'import "#";') {
  const specifier = `./${path.posix.relative(path.posix.dirname(from), to)}`;
  return layerViolations({ [from]: statement.replace("#", specifier), [to]: "export type T = 1;" });
}

it.each([
  ["src/fate/rules/a.ts", "src/lib/b.ts"],
  ["src/fate/apps/a.ts", "src/fate/api.ts"],
  ["src/mafia/requests/a.ts", "src/table/requests/b.ts"],
  ["src/main.ts", "src/mafia/index.ts"],
])("%s may import %s", async (from, to) => {
  expect(await importing(from, to)).toEqual([]);
});

it.each([
  ["src/core/a.ts", "src/requests/b.ts", "layers"],
  ["src/ui/a.ts", "src/import-export/b.ts", "layers"],
  ["src/table/apps/a.ts", "src/fate/api.ts", "layers"],
  ["src/fate/data/a.ts", "src/fate/requests/b.ts", "layers-of-a-game"],
  ["src/mafia/requests/a.ts", "src/mafia/api.ts", "layers-of-a-game"],
  ["src/fate/apps/a.ts", "src/mafia/rules/b.ts", "games-apart"],
  ["src/fate/rules/a.ts", "src/core/b.ts", "pure-rules"],
  ["src/import-export/text/a.ts", "src/core/b.ts", "pure-text"],
  ["src/fate/data/a.ts", "src/ui/b.ts", "no-windows-in-models-or-plans"],
  ["src/ui/a.ts", "src/api.ts", "nothing-from-the-top"],
  ["src/a.ts", "test/b.ts", "nothing-from-tests-or-scripts"],
])("%s may not import %s at start, on first use or for a type", async (from, to, rule) => {
  for (const statement of ['import "#";', 'await import("#");', 'import type { T } from "#";'])
    expect(await importing(from, to, statement)).toEqual([rule]);
});

it("forbids a cycle, even through import()", async () => {
  const files = { "src/ui/a.ts": 'import "./b.ts";', "src/ui/b.ts": 'await import("./a.ts");' };
  expect(await layerViolations(files)).toEqual(["no-cycles"]);
});

it("forbids Node's modules", async () => {
  expect(await layerViolations({ "src/a.ts": 'import "node:path";' })).toEqual(["nothing-from-node"]);
});

it.each([
  ["src/mafia/rules/x.ts", "game"],
  ["src/import-export/text/x.ts", "foundry"],
  ["src/ui/x.ts", "renderTemplate"],
  ["src/fate/x.ts", "host"],
  ["src/ui/x.ts", "process"],
  ["src/fate/rules/x.ts", "Buffer"],
  ["test/host/core/x.ts", "game"],
  ["test/host/client/x.ts", "deepClone"],
  ["scripts/x.ts", "foundry"],
])("%s may not touch %s", async (file, name) => {
  expect(await broken(file, `export default ${name};`)).toEqual(["no-restricted-globals"]);
});
