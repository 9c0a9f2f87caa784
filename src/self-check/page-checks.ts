/** Assumptions about Foundry that can be tried without writing anything. docs/foundry.md lists them by id. */
import { t } from "../core/i18n.ts";
import { templatePath, typeIcon } from "../core/system.ts";
import { rulesets } from "../ui/ruleset.ts";
import { expectElement, expectSame, type Check } from "./check.ts";

const MARKUP = "<b>&</b>";

const ASSUMPTIONS = {
  /** The probe uses each core helper and feature of Handlebars that the system's templates do. */
  async templates(): Promise<void> {
    class Context {
      get markup(): string {
        return MARKUP;
      }
    }
    const { renderTemplate } = foundry.applications.handlebars;
    const probe = parse(await renderTemplate(templatePath("self-check/probe"), new Context() as never));
    const shown = (id: string): string => expectElement(probe, `[data-probe=${id}]`).textContent.trim();
    expectSame("getter in a partial block", shown("block"), MARKUP);
    expectSame("localize", shown("localize"), t("FAF.SelfCheck.missing", { what: MARKUP }));
    expectSame("helpers", shown("helpers"), "true false true true false true false yes ab");
  },

  plurals(): void {
    const key = "FAF.SelfCheck.failures";
    expectSame("has(parent)", game.i18n.has(key), false);
    expectSame("has(form)", game.i18n.has(`${key}.one`), true);
    expectSame("format", t("FAF.SelfCheck.missing", { what: MARKUP }).includes(MARKUP), true);
  },

  async links(): Promise<void> {
    const words = rulesets.flatMap(({ commandWords }) => commandWords);
    const text = await enriched(words.map((word) => `[[/${word} 1]]`).join(" "));
    expectSame("links", text.querySelectorAll("enriched-content button.faf-inline").length, words.length);
  },

  async secrets(): Promise<void> {
    const text = await enriched(
      `<p>open</p><section class="secret" id="secret-probe"><p>hidden</p></section>`,
    );
    expectSame("text", text.textContent, "open");
  },

  styles(): void {
    const window = expectElement(document, ".faf.application");
    const property = (name: string): string => getComputedStyle(window).getPropertyValue(name).trim();
    expectSame("--faf-radius is set", property("--faf-radius") !== "", true);
    expectSame("theme is known", ["light", "dark"].includes(property("--faf-scheme")), true);
    expectSame("padding", getComputedStyle(expectElement(window, ".window-content")).paddingLeft, "0px");
  },

  async pictures(): Promise<void> {
    const types = rulesets.flatMap(({ actors, items }) => Object.keys({ ...actors, ...items }));
    const files = [
      ...types.map(typeIcon),
      ...rulesets.flatMap(({ statuses }) => statuses.map(({ img }) => img)),
    ];
    const found = await Promise.all(files.map(async (file) => (await fetch(file)).ok));
    expectSame(
      "not served",
      files.filter((_, index) => !found[index]),
      [],
    );
  },

  sidebar(): void {
    expectElement(document, ".header-actions + .faf-directory-buttons > button");
  },
};

export function pageChecks(): Check[] {
  return Object.entries(ASSUMPTIONS).map(([id, run]) => ({
    group: "assumptions",
    id,
    label: t(`FAF.SelfCheck.Assumption.${id}`),
    writes: false,
    run,
  }));
}

async function enriched(html: string): Promise<HTMLElement> {
  return parse(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html));
}

function parse(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}
