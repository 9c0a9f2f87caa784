import { readFileSync } from "node:fs";
import { fromRoot } from "../../../../scripts/lib/paths.ts";
import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { press, type Tour } from "./tour.ts";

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

export async function* importing(gm: Seat): Tour {
  await press(gm, gm.page.locator("#actors"), '[data-faf-button="import"]');
  const window = gm.topWindow;
  yield ["import empty", window];
  for (const [file, shows] of [
    ["fate-post", ".faf-preview.faf-fate"],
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

export async function* selfCheck(gm: Seat): Tour {
  await press(gm, await gm.openTab("settings"), `button:has-text("${gm.t("FAF.SelfCheck.open")}")`);
  yield ["self-check", gm.topWindow];
  await gm.closeWindows();
  await gm.openTab("actors");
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
