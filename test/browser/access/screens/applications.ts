import type { Seat } from "../../support/seat.ts";
import { action, press, type Tour } from "./tour.ts";
import { openScreen } from "./windows.ts";

const NAME = "Аполлинария Константиновна Преображенская-Черниговская, вдова капитана";

export async function* applications(gm: Seat, player: Seat): Tour {
  await gm.setSetting("applications", true);
  const form = player.page.locator("#faf-application");
  for (const game of ["mafia", "fate"] as const) {
    await press(player, await player.openTab("actors"), '[data-faf-button="application"]');
    await press(player, form, `label:has([name=game][value=${game}])`);
    await press(player, form, "summary");
    yield [`blank ${game} application`, form];
    await press(player, form, "summary");
    await form.locator("[name=name]").fill(NAME);
    if (game === "mafia") {
      await press(player, form, `${action("findItem")}[data-type=playbook]`);
      await press(player, player.topWindow, action("take"));
      await press(player, player.page.locator("#faf-picker"), action("close"));
    }
    await press(player, form, action("createItem"));
    yield [`${game} application`, form];
    await press(player, form, action("submitDraft"));

    const screen = await openScreen(gm, game);
    yield [`${game} application on the screen`, screen.locator("[data-key=applications]")];
    await press(gm, screen, action("sendBackApplication"));
    yield [`sending back a ${game} application`, gm.topWindow];
    await press(gm, gm.topWindow, "[type=submit]");
    await press(player, await player.openTab("actors"), '[data-faf-button="application"]');
    yield [`${game} application sent back`, player.topWindow];
    await gm.page.evaluate(`game.actors.getName("${NAME}").delete().then(() => {})`);
    await Promise.all([gm.closeWindows(), player.closeWindows()]);
  }
  await gm.setSetting("applications", false);
}
