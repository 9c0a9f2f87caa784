/** Macros for the hotbar. They hold UUIDs and keys, never names, so they outlive a rename. */
import { findDocument, requireActor } from "../core/documents.ts";
import { t } from "../core/i18n.ts";
import { attempt, notify, Refusal } from "../core/refusal.ts";
import { rulesetOf, type HotbarShortcut, type Ruleset } from "./ruleset.ts";
import { SHORTCUT, type Shortcut } from "./sheets/drag-drop.ts";
import { chooseOne } from "./windows/prompts.ts";

const SLOTS = 50;

type DragData = Shortcut | { type: string; uuid?: string };

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => onDrop(data as DragData, slot));
}

/** Foundry needs its answer at once, before the macro is made. */
function onDrop(data: DragData, slot: number): false | undefined {
  const isOwnedItem = data.type === "Item" && "uuid" in data && /^(Actor|Scene)\./.test(data.uuid ?? "");
  if (data.type !== SHORTCUT && !isOwnedItem) return undefined;
  const [uuid, key] = "key" in data ? [data.actorUuid, data.key] : [data.uuid ?? "", ""];
  void attempt(() => dropOnHotbar(uuid, key, slot));
  return false;
}

/** `game.system.api.use`: what a hotbar macro calls. */
export async function useShortcut(uuid: string, key = ""): Promise<unknown> {
  const { actor, what } = resolve(uuid, key);
  return requireRuleset(actor).use(actor, what);
}

async function dropOnHotbar(uuid: string, key: string, slot: number): Promise<void> {
  const { actor, what } = resolve(uuid, key);
  const shortcut = requireRuleset(actor)
    .shortcuts(actor)
    .find((each) => each.what === what);
  if (!shortcut)
    throw new Refusal("FAF.Habits.Hotbar.notRollable", { name: typeof what === "string" ? what : what.name });
  await assign(actor, shortcut, slot);
}

/** The way to the hotbar that needs no dragging. */
export async function askForHotbar(actor: Actor): Promise<void> {
  const shortcuts = requireRuleset(actor).shortcuts(actor);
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

function requireRuleset(actor: Actor): Ruleset {
  const ruleset = rulesetOf(actor);
  if (!ruleset) throw new Refusal("FAF.Refusal.wrongType", { name: actor.name });
  return ruleset;
}
