import { readFileSync } from "node:fs";
import { STARTING_APPROACHES } from "../../src/fate/rules/creation.ts";
import { fateDialect } from "../../src/fate/import-export/dialect.ts";
import { mafiaDialect } from "../../src/mafia/import-export/dialect.ts";
import type { Sheet } from "../../src/import-export/text/forms/form.ts";
import { readInput } from "../../src/import-export/text/read-input.ts";
import { Unreadable } from "../../src/import-export/text/remarks.ts";

export const DIALECTS = [fateDialect(() => STARTING_APPROACHES), mafiaDialect];

export function fixture(name: string) {
  return readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url), "utf8");
}

export function read(text: string) {
  const { sheets, warnings } = readInput(text, DIALECTS);
  const sheet = sheets[0]!;
  const itemsOf = (type: string): Sheet[] => sheet.items.filter((item) => item.type === type);
  const namesOf = (type: string) => itemsOf(type).map(({ name }) => name);
  return { ...sheet, sheets, warnings, codes: warnings.map(({ code }) => code), itemsOf, namesOf };
}

export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof Unreadable) return { code: error.code, ...error.data };
    throw error;
  }
  return null;
}
