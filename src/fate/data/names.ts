import { findActor, findItem, owns, type ItemOf } from "../../core/documents.ts";
import { phrase, say, t, type Phrase } from "../../core/i18n.ts";
import type { Reference } from "../../lib/reference.ts";
import type { Grant } from "../rules/advancement.ts";
import { earliestRecovery, type Healing } from "../rules/recovery.ts";
import { isApproach, type Method } from "../rules/terms.ts";
import { fateSettings } from "./settings.ts";

/** Whatever can be invoked. */
export type AnyAspect = ItemOf<"aspect" | "consequence">;

/** Everyone reads a card, so it never holds the name of a hidden aspect or stunt. */
export function publicReference(aspect: AnyAspect | ItemOf<"stunt">): Reference<string> {
  return { uuid: aspect.uuid, name: aspect.system.hidden ? "" : aspect.name };
}

/** For text that is stored, and so is the same for every reader. */
export function publicName(name: string): Phrase {
  return name ? phrase("FAF.Fate.Card.quoted", { name }) : phrase("FAF.Fate.Card.hiddenAspect");
}

/** For this reader, who may know a hidden aspect. */
export function aspectLabel({ uuid, name }: Reference<string>): string {
  const aspect = name ? null : findItem(uuid, "aspect", "consequence");
  return say(publicName(aspect && isKnownTo(game.user, aspect) ? aspect.name : name));
}

export function stuntLabel({ uuid, name }: Reference<string>): string {
  const stunt = name ? null : findItem(uuid, "stunt");
  return stunt && isKnownTo(game.user, stunt) ? stunt.name : name || t("FAF.Fate.Card.hiddenStunt");
}

export function grantName(grant: Grant): Phrase {
  return typeof grant === "number"
    ? phrase("FAF.Fate.Advancement.step", { step: grant })
    : phrase(`FAF.Fate.Milestone.Name.${grant}`);
}

/** The GM can invoke with no character, out of the pool. */
export function invokerLabel({ name }: Reference<string>): string {
  return name || t("FAF.Fate.Card.gm");
}

/** A hidden aspect is known to the GM, and to the owner of the player character who bears it. */
export function isKnownTo(user: User, aspect: AnyAspect | ItemOf<"stunt">): boolean {
  if (!aspect.system.hidden || user.isGM) return true;
  return aspect.actor?.type === "fateCharacter" && owns(user, aspect.actor);
}

/** An aspect is its maker's to name, and its bearer's. */
export function mayRename(user: User, aspect: AnyAspect): boolean {
  const bearer = aspect.actor?.type === "fateScene" ? null : aspect.actor;
  const maker = aspect.type === "aspect" ? findActor(aspect.system.creator) : null;
  const isTheirs = user.isGM || [maker, bearer].some((actor) => actor && owns(user, actor));
  return isTheirs && isKnownTo(user, aspect);
}

export function methodName(method: Method): Phrase {
  return phrase(isApproach(method) ? `FAF.Fate.Approach.${method}` : `FAF.Fate.Knack.${method}`);
}

/** Whether a consequence is treated, and how soon it can go. */
export function recoveryNote(consequence: Healing): Phrase {
  const when = phrase(`FAF.Fate.Recovery.When.${earliestRecovery(consequence, fateSettings.recovery.get())}`);
  return phrase(consequence.treated ? "FAF.Fate.Recovery.treated" : "FAF.Fate.Recovery.untreated", { when });
}
