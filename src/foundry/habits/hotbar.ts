/** Macros for the hotbar. They hold UUIDs and keys, never names, so they outlive a rename. */
import { findDocument, requireActor } from "../documents.ts";
import { rulesetOf } from "../games.ts";
import { notify, Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { chooseOne } from "./choose.ts";
import type { Habits, HotbarShortcut } from "./habits.ts";

const SLOTS = 50;

/** `game.system.api.use`: what a hotbar macro calls. */
export async function use(uuid: string, key = ""): Promise<unknown> {
  const { actor, what } = resolve(uuid, key);
  return (await habitsOf(actor)).use(actor, what);
}

export async function dropOnHotbar(uuid: string, key: string, slot: number): Promise<void> {
  const { actor, what } = resolve(uuid, key);
  const shortcut = (await habitsOf(actor)).shortcuts(actor).find((each) => each.what === what);
  if (!shortcut)
    throw new Refusal("FAF.Habits.Hotbar.notRollable", { name: typeof what === "string" ? what : what.name });
  await assign(actor, shortcut, slot);
}

/** The way to the hotbar that needs no dragging. */
export async function askForHotbar(actor: Actor): Promise<void> {
  const shortcuts = (await habitsOf(actor)).shortcuts(actor);
  const labels = { title: t("FAF.Habits.Hotbar.title"), submit: t("FAF.Habits.Hotbar.submit") };
  const shortcut = await chooseOne(shortcuts, {
    ...labels,
    game: rulesetOf(actor)?.id,
    icon: "fa-thumbtack",
  });
  if (!shortcut) return;
  const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
  const free = slots.find((slot) => !game.macros.has(game.user.hotbar[slot] ?? ""));
  if (!free) throw new Refusal("FAF.Habits.Hotbar.full");
  await assign(actor, shortcut, free);
  notify("info", t("FAF.Habits.Hotbar.placed", { name: shortcut.name, slot: free }));
}

async function assign(actor: Actor, { name, img, what }: HotbarShortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("FAF.Habits.Hotbar.noScripts");
  const parameters = typeof what === "string" ? [actor.uuid, what] : [what.uuid];
  const command = `game.system.api.use(${parameters.map((each) => JSON.stringify(each)).join(", ")});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await Macro.implementation.create({ type: "script", name: `${name} · ${actor.name}`, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function resolve(uuid: string, key: string): { actor: Actor; what: Item | string } {
  if (key) return { actor: requireActor(uuid), what: key };
  const item = findDocument(uuid);
  if (!(item instanceof Item) || !item.parent) throw new Refusal("FAF.Refusal.itemGone");
  return { actor: item.parent, what: item };
}

function habitsOf(actor: Actor): Promise<Habits> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) throw new Refusal("FAF.Refusal.wrongType", { name: actor.name });
  return ruleset.habits();
}
