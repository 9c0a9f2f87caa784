import { findItem, type ItemOf } from "../../foundry/documents.ts";
import { phrase, say, t, type Phrase } from "../../foundry/text.ts";
import type { Named } from "../rules/exchange.ts";
import { isKnownTo } from "./secrets.ts";

/** Whatever can be invoked. */
export type AnyAspect = ItemOf<"aspect" | "consequence">;

export function named({ uuid, name }: Actor | Item): Named {
  return { uuid, name };
}

/** Everyone reads a card, so it never holds the name of a hidden aspect. */
export function namedAspect(aspect: AnyAspect): Named {
  return { uuid: aspect.uuid, name: aspect.system.hidden ? "" : aspect.name };
}

/** For text that is stored, and so is the same for every reader. */
export function publicName(name: string): Phrase {
  return name ? phrase("FAF.Fate.Card.quoted", { name }) : phrase("FAF.Fate.Card.hiddenAspect");
}

/** For this reader, who may know a hidden aspect. */
export function aspectLabel({ uuid, name }: Named): string {
  const aspect = name ? null : findItem(uuid, "aspect", "consequence");
  return say(publicName(aspect && isKnownTo(game.user, aspect) ? aspect.name : name));
}

/** The GM can invoke with no character, out of the pool. */
export function invokerLabel({ name }: Named): string {
  return name || t("FAF.Fate.Card.gm");
}
