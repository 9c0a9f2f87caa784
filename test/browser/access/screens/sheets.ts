import type { Locator } from "playwright-core";
import types from "../../../../template.json" with { type: "json" };
import type { Seat } from "../../support/seat.ts";
import { UUIDS } from "../../support/showcase.ts";
import { action, press, type Tour } from "./tour.ts";

const CROWDED = [
  ...([
    "anna",
    "boris",
    "baron",
    "guards",
    "hall",
    "hallFire",
    "borisWound",
    "annaBonus",
    "annaTrap",
  ] as const),
  ...(["tony", "vito", "sergeant", "crew", "tonyMove", "tonyGun", "tonyContact", "playbook"] as const),
];

/** A new document of every type. */
export async function* emptySheets(gm: Seat): Tour {
  const seen = new Set<string>();
  for (const kind of ["Actor", "Item"] as const) {
    for (const type of types[kind].types) {
      const data = JSON.stringify({ type, name: gm.t(`TYPES.${kind}.${type}`) });
      const uuid = await gm.page.evaluate<string>(
        `${kind}.implementation.create(${data}).then(({ uuid }) => uuid)`,
      );
      yield* pagesOf(gm, uuid, `empty ${type}`, seen);
      await gm.page.evaluate(`fromUuid("${uuid}").then(async (made) => void (await made.delete()))`);
    }
  }
}

export async function* crowdedSheets(gm: Seat): Tour {
  const seen = new Set<string>();
  for (const key of CROWDED) yield* pagesOf(gm, UUIDS[key], `sheet ${key}`, seen);
}

/**
 * Every page in both modes, but for those that look the same as one already `seen`.
 * The first page of each mode comes with the whole window.
 */
async function* pagesOf(seat: Seat, uuid: string, name: string, seen: Set<string>): Tour {
  const sheet = await seat.openSheet(uuid);
  const tabs = await sheet.locator("[role=tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.key));
  for (const mode of ["play", "edit"]) {
    if (mode === "edit") await press(seat, sheet, action("toggleEditing"));
    for (const [index, look] of (await looksOf(sheet)).entries()) {
      if (index > 0 && seen.has(look)) continue;
      seen.add(look);
      const tab = tabs[index];
      if (tab) await press(seat, sheet, `[role=tab][data-key=${tab}]`);
      const subject = index === 0 ? sheet : sheet.locator(".faf-pane:not([hidden])");
      yield [`${name} ${mode} ${tab ?? "page"}`, subject];
    }
  }
  await seat.closeWindows();
}

/** Each page's game, text and kinds of element. */
function looksOf(sheet: Locator) {
  return sheet.locator(".faf-pane").evaluateAll((panes) =>
    panes.map((pane) => {
      const elements = [...pane.querySelectorAll("*")].map(({ tagName, className }) => tagName + className);
      return [pane.matches(".faf-fate *"), pane.textContent, ...elements].join();
    }),
  );
}
