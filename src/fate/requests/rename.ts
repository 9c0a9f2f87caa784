/** Renaming an aspect, by its maker or its bearer, and the card that made it. */
import * as v from "valibot";
import { cardOf, type AnyCard } from "../../core/card.ts";
import { findItem, requireItem } from "../../core/documents.ts";
import { phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import { valueAt } from "../../lib/objects.ts";
import type { CardData } from "../../requests/card-changes.ts";
import { entriesOfCard, standingEntries, type Entry } from "../../requests/ledger.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { mayRename, publicName, type AnyAspect } from "../data/names.ts";
import { RollCard } from "../data/roll-card.ts";

export const renameAspect = defineRequest({
  name: "fate.renameAspect",
  payload: { aspect: uuid, name: v.pipe(text(), v.nonEmpty()) },
  plan({ payload: { name, ...payload }, sender, changes }) {
    const aspect = requireItem(payload.aspect, "aspect", "consequence");
    if (!aspect.actor || !mayRename(sender, aspect)) throw new Refusal("FAF.Fate.Refused.notMaker");
    const secret = aspect.system.hidden;
    changes
      .toAnother(aspect.actor, phrase("FAF.Fate.Cause.rename"))
      .item(aspect, { secret })
      .set("name", name);

    // As a part of the card that made the aspect, the new name does not stand in the way of undoing it.
    const origin = standingEntries(aspect.actor).find((entry) =>
      itemsMadeBy(entry).includes(aspect.id ?? ""),
    );
    const card = cardOf(game.messages.get(origin?.card ?? ""));
    if (!card || card.undone) return;
    if (card instanceof RollCard && !secret) changes.amend(card, renamedOn(card, aspect, name));
    else changes.amend(card, {});
  },
});

function itemsMadeBy({ changes }: Entry): string[] {
  return changes.flatMap((change) => (change.op === "create" ? change.item.id : []));
}

/** The aspects, boosts and consequences that a card made, and that are still there. */
export function aspectsMadeBy(card: AnyCard): AnyAspect[] {
  return entriesOfCard(card).flatMap(({ actor, entries }) =>
    entries
      .flatMap(itemsMadeBy)
      .flatMap((id) => findItem(`${actor.uuid}.Item.${id}`, "aspect", "consequence") ?? []),
  );
}

/** The card tells of the new name, and keeps it for when it is reopened. */
function renamedOn(card: RollCard, aspect: AnyAspect, name: string): CardData<RollCard> {
  const effects = card.effects.map((line) =>
    valueAt(line, "data.aspect.data.name") === aspect.name
      ? phrase(line.key, { ...line.data, aspect: publicName(name) })
      : line,
  );
  if (aspect.type === "aspect") {
    const isRollers = card.action === "advantage" && aspect.system.creator === card.actor.uuid;
    return { effects, aspectName: isRollers ? name : card.aspectName };
  }
  const { severity } = aspect.system;
  const names = [...card.consequenceNames[severity]];
  names[Math.max(0, names.indexOf(aspect.name))] = name;
  return { effects, consequenceNames: { ...card.consequenceNames, [severity]: names } };
}
