/**
 * Opens everything that a user can open, from inside their page, and reports on the page at each stop.
 * It is sent there by `asScript`.
 */
interface Sheeted {
  uuid: string;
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
}

export async function inspect(report: Report, stop: string) {
  await host.idle();
  const typed = [...document.querySelectorAll<HTMLInputElement>("input, textarea")].map(({ value }) => value);
  const tooltips = [...document.querySelectorAll<HTMLElement>("[data-tooltip], [data-tooltip-html]")];
  const isInTooltip = tooltips.some(({ dataset }) =>
    `${dataset.tooltip}${dataset.tooltipHtml}`.includes("injected"),
  );
  if (isInTooltip || document.querySelector("[data-injected], [onload]")) report.injected.push(stop);
  if ([document.body.innerHTML, ...typed].some((text) => text.includes(report.secret)))
    report.secrets.push(stop);
}

export function windowsOpen() {
  return [...document.querySelectorAll<HTMLElement>(".application")];
}

/** Presses one button of each kind that has not been tried in this game, and closes what it opens. */
export async function pressEach(report: Report, root: HTMLElement, stop: string, tried: Set<string>) {
  const spared = /^(tab|toggleEditing|editImage|close|help|delete\w*|remove\w*|undo)$/;
  const kind = root.classList.contains("faf-mafia") ? "mafia" : "fate";
  for (const button of root.querySelectorAll<HTMLElement>(".window-content button[data-action]:enabled")) {
    const action = button.dataset.action!;
    // An export holds a whole actor, so each is worth a look.
    const key = action === "copy" && stop.startsWith("Actor") ? stop : kind + action;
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

export async function tour(report: Report, tried: Set<string>) {
  await inspect(report, "chat");
  for (const panel of document.querySelectorAll<HTMLElement>('#chat [data-action="panel"]')) panel.click();
  await arrival();
  await inspect(report, "panels");

  for (const button of document.querySelectorAll<HTMLElement>(
    "[data-faf-button], .faf-waiting li:first-child button",
  )) {
    const before = windowsOpen();
    button.click();
    await arrival();
    for (const opened of windowsOpen().filter((each) => !before.includes(each)))
      await tourWindow(report, opened, button.dataset.fafButton ?? "waiting", tried);
  }
  for (const { sheet, uuid } of [...game.items, ...game.actors].filter(({ visible }) => visible)) {
    await sheet.render({ force: true });
    await tourWindow(report, sheet.element, uuid, tried);
  }
}
