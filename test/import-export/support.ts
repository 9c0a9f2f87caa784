import { readFileSync } from "node:fs";
import { STARTING_APPROACHES } from "../../src/fate/rules/creation.ts";
import { fateDialect } from "../../src/fate/import-export/dialect.ts";
import { mafiaDialect } from "../../src/mafia/import-export/dialect.ts";
import type { Sheet } from "../../src/import-export/text/forms/form.ts";
import type { Correction } from "../../src/import-export/text/pieces.ts";
import { readInput } from "../../src/import-export/text/read-input.ts";
import { Unreadable } from "../../src/import-export/text/remarks.ts";

export const DIALECTS = [fateDialect(() => STARTING_APPROACHES), mafiaDialect];

export function fixture(name: string) {
  return readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url), "utf8");
}

export function read(text: string, corrections: Correction[] = []) {
  const { sheets, warnings, lines = [] } = readInput(text, DIALECTS, corrections);
  const sheet = sheets[0]!;
  const itemsOf = (type: string): Sheet[] => sheet.items.filter((item) => item.type === type);
  const namesOf = (type: string) => itemsOf(type).map(({ name }) => name);
  return { ...sheet, sheets, lines, warnings, codes: warnings.map(({ code }) => code), itemsOf, namesOf };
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

/** What a move is expected to be. The keys of `outcomes` are paths under a move's outcomes. */
export const move = (name: string, values: object = {}, outcomes: object = {}) => ({
  type: "move",
  name,
  values: {
    ...values,
    ...Object.fromEntries(Object.entries(outcomes).map(([path, value]) => [`outcomes.${path}`, value])),
  },
});
