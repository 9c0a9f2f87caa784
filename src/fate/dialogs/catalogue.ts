import { SYSTEM_ID } from "../../foundry/system.ts";
import { language } from "../../foundry/text.ts";
import type { Option } from "../../foundry/windows/options.ts";

interface IndexEntry {
  uuid: string;
  name?: string;
  type?: string;
}

/** The entries of one type in the compendia that the user can read, leaving out this system's other language. */
export function packEntries(type: "stunt" | "fateNpc"): Option<string>[] {
  const packs = game.packs.filter(({ visible, metadata }) => {
    const flags = metadata.flags as Record<string, { lang?: string } | undefined> | undefined;
    return visible && (flags?.[SYSTEM_ID]?.lang ?? language()) === language();
  });
  const entries = packs.flatMap(({ index }) => index.contents as IndexEntry[]);
  return byLabel(entries.filter((entry) => entry.type === type));
}

export function byLabel(entries: { uuid: string; name?: string }[]): Option<string>[] {
  return entries
    .map(({ uuid, name = "" }) => ({ value: uuid, label: name }))
    .sort((first, second) => first.label.localeCompare(second.label, language()));
}
