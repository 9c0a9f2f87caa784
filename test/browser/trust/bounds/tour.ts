/**
 * Opens everything that a user can open, from inside their page, and reports on the page at each stop.
 * It is sent there by `asScript`.
 */
interface Sheeted {
  uuid: string;
  type: string;
  items?: { contents: Sheeted[] };
  visible: boolean;
  sheet: { element: HTMLElement; render(options: object): Promise<unknown> };
}

declare const game: { actors: Iterable<Sheeted>; items: Iterable<Sheeted> };
declare const foundry: {
  applications: { instances: Map<string, { element?: HTMLElement; close(): unknown }> };
};

export interface Report {
  /** Text to look out for. */
  secret: string;
  /** The actions whose buttons opened a window. */
  windows: string[];
  /** The stops at which markup had become an element or an attribute. */
  injected: string[];
  /** The stops at which the secret was in the page. */
  secrets: string[];
  /** The numbers of the labels that were in the page at any stop. */
  labels: Record<string, true>;
}

export async function inspect(report: Report, stop: string) {
  await host.idle();
  const typed = [...document.querySelectorAll<HTMLInputElement>("input, textarea")].map(({ value }) => value);
  const tooltips = [...document.querySelectorAll<HTMLElement>("[data-tooltip], [data-tooltip-html]")];
  const isInTooltip = tooltips.some(({ dataset }) =>
    `${dataset.tooltip}${dataset.tooltipHtml}`.includes("injected"),
  );
  if (isInTooltip || document.querySelector("[data-injected], [onload]")) report.injected.push(stop);
  const shown = document.body.innerHTML + typed.join();
  if (shown.includes(report.secret)) report.secrets.push(stop);
  for (const [, number] of shown.matchAll(/§(\d+)§/g)) report.labels[number!] = true;
}

export function windowsOpen() {
  return [...document.querySelectorAll<HTMLElement>(".application")];
}

/** Presses one button of each kind that has not been tried in this game, and closes what it opens. */
export async function pressEach(report: Report, root: HTMLElement, stop: string, tried: Set<string>) {
  const spared = /^(tab|toggleEditing|editImage|close|help|delete\w*|remove\w*|undo)$/;
  const kind = root.classList.contains("faf-mafia") ? "mafia" : "fate";
  for (const button of root.querySelectorAll<HTMLElement>(
    ":is(.window-content, .faf-card) button[data-action]:enabled",
  )) {
    const action = button.dataset.action!;
    // An export holds a whole actor, and a tab a whole table, so each is worth a look.
    const own = { copy: stop.startsWith("Actor") && stop, showTable: stop + button.dataset.key }[action];
    const key = own || kind + action;
    if (spared.test(action) || tried.has(key) || !button.isConnected) continue;
    tried.add(key);
    const before = windowsOpen();
    button.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: true, detail: 1 }));
    await arrival();
    await inspect(report, `${stop} ${action}`);
    for (const opened of windowsOpen().filter((each) => !before.includes(each))) {
      report.windows.push(action);
      await foundry.applications.instances.get(opened.id)?.close();
    }
  }
}

/** Waits for whatever a click loads on first use. */
export async function arrival() {
  await (globalThis as unknown as { quiet(): Promise<void> }).quiet();
}

export async function tourWindow(report: Report, root: HTMLElement, stop: string, tried: Set<string>) {
  for (const mode of ["play", "edit"]) {
    const tabs = [...root.querySelectorAll<HTMLElement>('[role="tab"]')];
    for (const tab of tabs.length > 0 ? tabs : [null]) {
      tab?.click();
      await inspect(report, `${stop} ${mode} ${tab?.dataset.key}`);
      await pressEach(report, root, stop, tried);
    }
    const toggle = root.querySelector<HTMLElement>('[data-action="toggleEditing"]:enabled');
    if (!toggle || mode === "edit") break;
    toggle.click();
    await host.idle();
  }
  await foundry.applications.instances.get(root.id)?.close();
}

/** The window in which a player writes an application, with each of its items opened in turn. */
export async function tourDraft(report: Report) {
  document.querySelector<HTMLElement>('[data-faf-button="application"]')!.click();
  await arrival();
  const root = document.querySelector<HTMLElement>("#faf-application")!;
  await inspect(report, "draft");
  const openers = () => root.querySelectorAll<HTMLElement>('[data-action="openItem"]');
  for (let nth = 0; nth < openers().length; nth += 1) {
    openers()[nth]!.click();
    await inspect(report, `draft item ${nth}`);
  }
  await foundry.applications.instances.get(root.id)?.close();
}

export async function tour(report: Report, tried: Set<string>) {
  await inspect(report, "chat");
  const cards = () => [...document.querySelectorAll<HTMLElement>("#chat .faf-card")];
  const panelsOf = (card: HTMLElement) => card.querySelectorAll<HTMLElement>('[data-action="panel"]');
  // A card has one panel open at a time.
  for (let nth = 0; cards().some((card) => panelsOf(card)[nth]); nth += 1) {
    for (const card of cards()) panelsOf(card)[nth]?.click();
    await arrival();
    await inspect(report, `panel ${nth}`);
  }

  for (const button of document.querySelectorAll<HTMLElement>(
    "[data-faf-button], .faf-waiting li:first-child button",
  )) {
    const before = windowsOpen();
    button.click();
    await arrival();
    for (const opened of windowsOpen().filter((each) => !before.includes(each)))
      await tourWindow(report, opened, button.dataset.fafButton ?? "waiting", tried);
  }
  const held = [...game.actors].filter(({ visible }) => visible).flatMap(({ items }) => items!.contents);
  const items = [...held, ...game.items];
  const oneOfEach = new Map(items.filter(({ visible }) => visible).map((item) => [item.type, item]));
  for (const { sheet, uuid } of [...oneOfEach.values(), ...game.actors].filter(({ visible }) => visible)) {
    await sheet.render({ force: true });
    await tourWindow(report, sheet.element, uuid, tried);
  }
  for (const card of cards()) await pressEach(report, card, "a card", tried);
}
