import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";
import { openScreen } from "./windows.ts";

/** The buttons that open a window, by the sheet or screen that has them. */
const OPENERS = {
  fate: ["callForRoll", "award", "grant", "endScene", "endEpisode", "addNpc", "writeAspect"],
  mafia: ["callForRoll", "rewardJob", "transfer", "recordFavour", "changeRespect"],
  anna: ["roll", "advance", "writeConsequence", "concede", "findItem", "copy", "showScene"],
  tony: ["rollStat", "attack", "choosePlaybook", "askContact", "findItem", "addToHotbar"],
  vito: ["chooseAdvance", "judgeBreakOut", "takeNewName"],
};

export async function* dialogs(gm: Seat): Tour {
  for (const [place, actions] of Object.entries(OPENERS)) {
    const isScreen = place === "fate" || place === "mafia";
    const opener = await (isScreen ? openScreen(gm, place) : gm.openSheet(UUIDS[place as "anna"]));
    const dialog = gm.page.locator(
      `.application[data-host-front]:not([id="${await opener.getAttribute("id")}"])`,
    );
    for (const name of actions) {
      if (name === "takeNewName") await gm.update(UUIDS.vito, { "system.brokenOut": true });
      // With Shift, what would roll at once asks first.
      await press(gm, opener, action(name), true);
      yield [`dialog ${place} ${name}`, dialog];
      if (name === "choosePlaybook") {
        await press(gm, dialog, "[type=submit]");
        yield ["dialog with a problem", dialog];
        await press(gm, dialog, "[type=radio]");
        await press(gm, dialog, "[type=submit]");
        yield ["dialog playbook", dialog];
      }
      await press(gm, dialog, action("close"));
    }
    await gm.closeWindows();
  }
  yield* secondStunt(gm);
}

async function* secondStunt(gm: Seat): Tour {
  const sheet = await gm.openSheet(UUIDS.anna);
  const data = await gm.page.evaluate<string>(
    `JSON.stringify(fromUuidSync("${UUIDS.boris}").itemTypes.stunt[0].toDragData())`,
  );
  const dataTransfer = await gm.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, data);
  for (let drops = 0; drops < 2 && (await gm.page.locator(".faf-dialog").count()) === 0; drops++) {
    await sheet.locator(".faf-title").first().dispatchEvent("drop", { dataTransfer });
    await gm.quiet();
  }
  yield ["dialog second stunt", gm.page.locator(".faf-dialog")];
  await gm.closeWindows();
}
