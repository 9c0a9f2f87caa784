import { t } from "../core/i18n.ts";
import { waitUntil } from "../lib/async.ts";
import { differences } from "../lib/objects.ts";
import type { Scratch } from "./scratch.ts";

const PATIENCE_MS = 5000;

export const GROUPS = ["assumptions", "packs", "sheets", "rolls", "players"] as const;

export interface Check {
  group: (typeof GROUPS)[number];
  /** The same in every language, so that anyone can read a report. */
  id: string;
  label: string;
  /** Makes documents, which other users would see and hear. */
  writes: boolean;
  /** A player who has been asked to take part, and so may see them. */
  witness?: User;
  /** Throws if something is wrong. */
  run(scratch: Scratch): unknown;
}

export interface Finding extends Pick<Check, "group" | "id" | "label"> {
  verdict: "passed" | "failed" | "untried";
  details: string[];
}

/** Thrown by a check that cannot be made in this world, with the reason. */
export class Untried extends Error {}

/** `what` is written as code, for whoever will mend it. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [first] = differences(expected, actual, what);
  if (!first) return;
  const show = (value: unknown): string => (value === undefined ? "undefined" : JSON.stringify(value));
  throw new Error(
    t("FAF.SelfCheck.mismatch", { what: first.path, expected: show(first.from), actual: show(first.to) }),
  );
}

export async function expectSoon(what: string, read: () => unknown, expected: unknown): Promise<void> {
  await waitUntil(() => differences(expected, read()).length === 0, PATIENCE_MS);
  expectSame(what, read(), expected);
}

export function expectElement(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(t("FAF.SelfCheck.missing", { what: selector }));
  return element;
}

/** Foundry shows a key that it has no text for. */
export function expectTranslated({ textContent }: Element): void {
  expectSame("untranslated", textContent.match(/\b(FAF|TYPES)\.[\w.]+/g) ?? [], []);
}
