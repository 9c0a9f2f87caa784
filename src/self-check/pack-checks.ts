import { t } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { expectSame, type Check } from "./check.ts";

interface Entry {
  uuid: string;
  invalid?: boolean;
}

/** The manifest says which packs there should be: one that Foundry could not open is not in `game.packs`. */
export function packChecks(): Check[] {
  return [...game.system.packs].map(({ name, label }) => ({
    group: "packs",
    id: name,
    label,
    writes: false,
    run: () => readPack(`${SYSTEM_ID}.${name}`),
  }));
}

async function readPack(id: string): Promise<void> {
  const pack = game.packs.get(id);
  if (!pack) throw new Error(t("FAF.SelfCheck.missing", { what: id }));
  const listed = (pack.index.contents as Entry[]).map(({ uuid }) => uuid);
  const valid = ((await pack.getDocuments()) as Entry[]).filter(({ invalid }) => !invalid);
  const unread = listed.filter((uuid) => !valid.some((entry) => entry.uuid === uuid));
  expectSame("index.size > 0", listed.length > 0, true);
  expectSame("unreadable", unread, []);
}
