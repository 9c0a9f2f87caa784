import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, it } from "vitest";
import { ROOT } from "../../scripts/lib/paths.ts";

// The files below do not exist, so the compiler knows nothing of them.
const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: ts.configs.disableTypeChecked as ESLint.Options["overrideConfig"],
});

async function broken(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ ruleId }) => ruleId);
}

it.each([
  ["src/fate/rules/x.ts", "./terms.ts"],
  ["src/fate/cards/x.ts", "../../commands/request.ts"],
  ["src/mafia/transfer/x.ts", "../../text/bbcode.ts"],
])("%s may import %s", async (file, specifier) => {
  expect(await broken(file, `import "${specifier}";`)).toEqual([]);
});

it.each([
  ["src/fate/rules/x.ts", "../models/stunt.ts"],
  ["src/fate/cards/x.ts", "../../mafia/rules/terms.ts"],
  ["src/mafia/x.ts", "../fate/index.ts"],
  ["src/foundry/x.ts", "../fate/index.ts"],
  ["src/commands/x.ts", "../mafia/index.ts"],
  ["src/text/x.ts", "../foundry/text.ts"],
  ["src/x.ts", "node:path"],
  ["src/x.ts", "fs/promises"],
  ["src/x.ts", "../test/host/headless.ts"],
])("%s may not import %s, now or on first use", async (file, specifier) => {
  expect(await broken(file, `import "${specifier}"; await import("${specifier}");`)).toEqual([
    "no-restricted-syntax",
    "no-restricted-syntax",
  ]);
});

it.each([
  ["src/mafia/rules/x.ts", "game"],
  ["src/text/x.ts", "foundry"],
  ["src/foundry/x.ts", "renderTemplate"],
  ["src/fate/x.ts", "host"],
  ["src/foundry/x.ts", "process"],
  ["src/fate/rules/x.ts", "Buffer"],
  ["test/host/core/x.ts", "game"],
  ["test/host/client/x.ts", "deepClone"],
  ["scripts/x.ts", "foundry"],
])("%s may not touch %s", async (file, name) => {
  expect(await broken(file, `export default ${name};`)).toEqual(["no-restricted-globals"]);
});
