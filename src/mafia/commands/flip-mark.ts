import * as v from "valibot";
import { standingEntries } from "../../commands/ledger.ts";
import { uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { findActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { favoursRoller, MARKS } from "../rules/reckoning.ts";
import { heatsTarget } from "../rules/revision.ts";
import { requireOwnMove, revise, type MoveInPlay } from "./move-in-play.ts";

export const flipMark = defineRequest({
  name: "mafia.flipMark",
  payload: { card: uuid, mark: v.picklist(MARKS), value: v.boolean() },
  plan({ payload: { card, mark, value }, sender, changes }) {
    const inPlay = requireOwnMove(card, sender);
    if (favoursRoller(mark, value) && !sender.isGM) throw new Refusal("FAF.Mafia.Refusal.ownFavour");
    requireHeatOpen(inPlay);
    if (mark === "safe") requireTargetOpen(inPlay);
    const { move } = inPlay.card.play;
    revise(changes, inPlay, mark === "safe" ? { safe: value } : { move: { ...move, illegal: value } });
  },
});

/** The target's books do not follow a flip, so the card must go on saying what they took. */
function requireTargetOpen({ card }: MoveInPlay): void {
  const target = findActor(card.target.uuid, "mafiaCharacter");
  if (target && card.targetLeft && heatsTarget(card.play))
    throw new Refusal("FAF.Mafia.Refusal.targetMarked", { name: target.name });
}

/** A break-out, a new name, or leaving the game from a cell closes the books on all the heat before it. */
function requireHeatOpen({ card, roller }: MoveInPlay): void {
  const entries = standingEntries(roller);
  const first = entries.findIndex((entry) => entry.card === card.id);
  const closing = (first < 0 ? [] : entries.slice(first)).findLast(({ changes }) =>
    changes.some((change) => change.op === "rely" && change.path === "system.heat.value"),
  );
  if (closing) throw new Refusal("FAF.Refusal.undoBlocked", { name: roller.name, cause: closing.cause });
}
