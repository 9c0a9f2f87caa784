import { bySort } from "../documents.ts";
import { Refusal } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";
import { language } from "../text.ts";

/** Every entry of one of the system's packs, in the user's language and in the pack's order. */
export async function packEntries<Entry extends { sort: number }>(name: string): Promise<Entry[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}-${language()}`);
  if (!pack) throw new Refusal("FAF.Habits.noPack", { name });
  return bySort((await pack.getDocuments()) as unknown as Entry[]);
}

export async function importActor(entry: Actor, extra: object = {}): Promise<Actor> {
  const data = foundry.utils.mergeObject(game.actors.fromCompendium(entry) as object, {
    folder: null,
    ...extra,
  });
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Refusal("FAF.Habits.notImported", { name: entry.name });
  return actor;
}

export async function openRules(game: string): Promise<void> {
  const [journal] = await packEntries<JournalEntry>(`${game}-rules`);
  await (journal?.sheet as { render(options: object): unknown } | undefined)?.render({ force: true });
}
