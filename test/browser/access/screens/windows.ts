import { readFileSync } from "node:fs";
import { fromRoot } from "../../../../scripts/lib/paths.ts";
import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";

export async function openScreen(gm: Seat, game: "fate" | "mafia") {
  await press(gm, gm.page.locator("#actors"), `[data-faf-button="${game}-screen"]`);
  return gm.page.locator(`[id="${await gm.topWindow.getAttribute("id")}"]`);
}

export async function* firstRun(gm: Seat): Tour {
  await press(gm, gm.topWindow, "[value=both]");
  yield ["first run", gm.topWindow];
  await gm.closeWindows();
}

export async function* gmScreens(gm: Seat, state: string): Tour {
  for (const game of ["fate", "mafia"] as const)
    yield [`${state} ${game} screen`, await openScreen(gm, game)];
  await gm.closeWindows();
}

export async function* log(gm: Seat): Tour {
  await press(gm, await openScreen(gm, "fate"), action("copyLog"));
  await gm.page.locator(".faf-copy").waitFor();
  yield ["log", gm.page.locator(".faf-copy")];
  await gm.closeWindows();
}

export async function* importing(gm: Seat): Tour {
  await press(gm, gm.page.locator("#actors"), '[data-faf-button="import"]');
  const window = gm.topWindow;
  yield ["import empty", window];
  for (const [file, shows] of [
    ["fate-post", ".faf-preview.faf-fate"],
    ["cases/no-headings", ".faf-piece.is-unsure"],
    ["mafia-playbook", ".faf-preview.faf-mafia"],
  ]) {
    await window
      .locator("textarea")
      .fill(readFileSync(fromRoot(`test/fixtures/imports/${file}.txt`), "utf8"));
    await window.locator(shows!).first().waitFor();
    yield [`import ${file}`, window];
  }
  await gm.closeWindows();
}

async function openSelfCheck(gm: Seat) {
  await press(gm, await gm.openTab("settings"), `button:has-text("${gm.t("FAF.SelfCheck.open")}")`);
  await gm.openTab("actors");
  return gm.page.locator("#faf-self-check");
}

export async function* selfCheck(gm: Seat): Tour {
  yield ["self-check", await openSelfCheck(gm)];
  await gm.closeWindows();
}

/** Needs a player online: the check then leaves out whatever makes documents, which is its slow part. */
export async function* selfCheckResults(gm: Seat): Tour {
  const window = await openSelfCheck(gm);
  // The check finds a real fault, so that a failure is on show too.
  const fault = await gm.page.addStyleTag({ content: ".faf { --faf-radius: initial !important }" });
  await press(gm, window, action("start"));
  await window.locator("textarea").waitFor({ timeout: 100_000 });
  await fault.evaluate((tag: Element) => tag.remove());
  yield ["self-check results", window];
  await gm.closeWindows();
}

/** What the system puts among Foundry's own controls. */
export async function* insertions(gm: Seat): Tour {
  yield ["sidebar buttons", gm.page.locator("#actors .faf-directory-buttons")];
  await gm.say("[[/fate quick attack 1]], [[/move wits illegal]]");
  yield ["inline links", gm.lastCard.locator("p, .message-content").last()];

  for (const actor of [UUIDS.anna, UUIDS.boris, UUIDS.baron]) await gm.placeToken(actor);
  for (const toggle of await gm.page.getByRole("button", { name: "Toggle Combat State" }).all())
    await toggle.dispatchEvent("click").then(gm.quiet);
  const tracker = await gm.openTab("combat");
  await press(gm, tracker, "text=Begin Combat");
  await press(gm, gm.topWindow, "[type=submit]");
  await press(gm, tracker, ".faf-turn button");
  yield ["turn order", tracker.locator(".faf-turn:not(:empty)")];
}

export async function* strangersSheets(player: Seat): Tour {
  yield ["limited sheet", await player.openSheet(UUIDS.guards)];
  yield ["observed sheet", await player.openSheet(UUIDS.vito)];
  await player.closeWindows();
}
