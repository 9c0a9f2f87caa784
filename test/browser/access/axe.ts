/** Runs axe-core's WCAG 2.2 AA rules on one part of a page, in both themes. */
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** A theme changes colours and nothing else, so the second theme needs only the rules about colour. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/**
 * axe gives no verdict on text over a texture or beside an ornament, so it is shown the plain colours.
 * Nor does it judge the contrast of text that is scrolled out of view; `themes.test.ts` measures the palettes.
 */
const PLAIN = `.faf, .faf * { background-image: none !important; rotate: none !important; transition: none !important }
  .faf ::before, .faf ::after { visibility: hidden }`;

const prepared = new WeakSet<Page>();

/** Chat stays light in Foundry, but a card also appears in a window, which follows the theme. */
export function setTheme(page: Page, theme: "light" | "dark") {
  return page.evaluate((theme) => {
    for (const { classList } of document.querySelectorAll(".theme-light, .theme-dark")) {
      classList.remove("theme-light", "theme-dark");
      classList.add(`theme-${theme}`);
    }
  }, theme);
}

async function prepare(page: Page) {
  if (prepared.has(page)) return;
  prepared.add(page);
  await page.evaluate(axe.source);
  await page.addStyleTag({ content: PLAIN });
}

export async function violationsIn(subject: Locator) {
  await prepare(subject.page());
  const light = await run(subject, { type: "tag", values: WCAG_22_AA });
  await setTheme(subject.page(), "dark");
  const dark = await run(subject, { type: "rule", values: COLOUR_RULES });
  await setTheme(subject.page(), "light");
  return [...light, ...dark.map((violation) => `dark: ${violation}`)];
}

function run(subject: Locator, runOnly: axe.RunOnly) {
  return subject.evaluateAll(async (elements, runOnly) => {
    const inPage = (globalThis as unknown as { axe: typeof axe }).axe;

    // To learn what lies behind a text, axe reads some thirty styles of every element in the page. Its walk is kept
    // to what is displayed in the subject's own window or panel, which is opaque.
    const homes = [...new Set(elements.map((element) => element.closest("body > *")!))];
    const matters = (node: Node) =>
      homes.some((home) => home.contains(node)) &&
      !(node instanceof HTMLElement && node.hidden && getComputedStyle(node).display === "none");
    const filter = (node: Node) => (matters(node) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT);
    document.createTreeWalker = (root, kinds) =>
      Document.prototype.createTreeWalker.call(document, root, kinds, filter);
    const { violations } = await inPage
      .run(elements, { runOnly, selectors: false, resultTypes: ["violations"] })
      .finally(() => Reflect.deleteProperty(document, "createTreeWalker"));
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any, all }) => `${id}: ${html.slice(0, 160)} ${[...any, ...all][0]?.message ?? ""}`),
    );
  }, runOnly);
}
