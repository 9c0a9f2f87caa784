/** What the picker and the first run make of the game's compendium entries. */
import { copyInWorld, importActor, packEntries } from "../../core/catalogue.ts";
import { isItem } from "../../core/documents.ts";
import { t } from "../../core/i18n.ts";
import type { ItemDescription, Offer } from "../../ui/ruleset.ts";
import { setMember } from "../requests/crew.ts";
import { playJob } from "../requests/tables.ts";
import { weaponDetail } from "./effects.ts";

export function describe(item: Item): ItemDescription {
  if (isItem(item, "move")) {
    const { trigger, roll, stat, playbook } = item.system;
    const facets = {
      [t("FAF.Habits.Picker.playbook")]: playbook || t("FAF.Habits.Picker.forAll"),
      [t("FAF.Habits.Picker.stat")]: roll === "stat" ? t(`FAF.Mafia.Stat.${stat}`) : null,
    };
    return { summary: trigger, facets };
  }
  if (isItem(item, "weapon")) return { summary: weaponDetail(item.system), facets: {} };
  return { summary: isItem(item, "contact") ? item.system.occupation : "", facets: {} };
}

export async function prepareOpening(characters: Actor[]): Promise<void> {
  const entry = (await packEntries<Actor>("mafia-npcs")).find(({ type }) => type === "mafiaCrew");
  if (!entry) return;
  const crew = copyInWorld(entry) ?? (await importActor(entry, { system: { members: [] } }));
  for (const { uuid } of characters) await setMember.send({ crew: crew.uuid, member: uuid, step: "join" });
}

export function offers(): Offer[] {
  const labels = { label: t("FAF.Mafia.Job.boxed"), hint: t("FAF.Mafia.Job.boxedHint") };
  return [{ name: "mafiaJob", ...labels, checked: game.actors.size === 0, accept: openBoxedJob }];
}

async function openBoxedJob(): Promise<void> {
  const entry = (await packEntries<Actor>("mafia-npcs")).find(({ type }) => type === "mafiaScene");
  if (entry && !copyInWorld(entry))
    await playJob.send({ episode: null, job: (await importActor(entry)).uuid });
}
