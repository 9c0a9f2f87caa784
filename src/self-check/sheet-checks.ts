import { t } from "../core/i18n.ts";
import type { Ruleset, Subtype } from "../ui/ruleset.ts";
import { expectElement, expectSame, expectSoon, expectTranslated, type Check } from "./check.ts";

interface Sheet {
  editing: boolean;
  readonly element: HTMLElement;
  render(options: object): Promise<unknown>;
}

export function sheetChecks({ id, actors, items, screen }: Ruleset): Check[] {
  const checksOf = (kind: "Actor" | "Item", subtypes: Record<string, Subtype>): Check[] =>
    Object.entries(subtypes).map(([type, { model }]) => ({
      group: "sheets",
      id: type,
      label: t(`TYPES.${kind}.${type}`),
      writes: true,
      async run(scratch) {
        const document = await (kind === "Actor" ? scratch.actor({ type }) : scratch.item({ type }));
        expectSame("system instanceof model", document.system instanceof model, true);
        await useSheet(document);
      },
    }));
  const label = t(`FAF.Habits.Screen.${id}`);
  return [
    ...checksOf("Actor", actors),
    ...checksOf("Item", items),
    { group: "sheets", id: `${id}Screen`, label, writes: false, run: () => useScreen(screen) },
  ];
}

export async function showSheet(document: Actor | Item, editing: boolean): Promise<HTMLElement> {
  const sheet = document.sheet as unknown as Sheet;
  await sheet.render({ force: true });
  sheet.editing = editing;
  if (editing) await sheet.render({});
  expectDrawn(sheet.element);
  return sheet.element;
}

/** Turns to the last tab and renames the document, as a user would. */
async function useSheet(document: Actor | Item): Promise<void> {
  const element = await showSheet(document, false);
  const lastTab = (): HTMLElement | undefined =>
    [...element.querySelectorAll<HTMLElement>("[role=tab]")].at(-1);
  lastTab()?.click();
  if (lastTab())
    await expectSoon("tab.aria-selected", () => lastTab()?.getAttribute("aria-selected"), "true");

  await showSheet(document, true);
  const name = `${document.name} <2>`;
  const field = Object.assign(expectElement(element, "[name=name]"), { value: name });
  field.dispatchEvent(new Event("change", { bubbles: true }));
  await expectSoon("name", () => document.name, name);
}

/** A screen that the GM already had open stays open. */
async function useScreen(open: Ruleset["screen"]): Promise<void> {
  const before: unknown[] = [...foundry.applications.instances.values()];
  const screen = (await open()) as foundry.applications.api.ApplicationV2;
  try {
    expectDrawn(screen.element);
  } finally {
    if (!before.includes(screen)) await screen.close();
  }
}

function expectDrawn(window: HTMLElement): void {
  const root = expectElement(window, ".faf-sheet");
  expectSame("height > 0", root.offsetHeight > 0, true);
  expectTranslated(root);
}
