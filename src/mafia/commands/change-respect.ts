import * as v from "valibot";
import type { Changes } from "../../commands/changes.ts";
import { text, uuid } from "../../commands/payload.ts";
import { defineRequest } from "../../commands/request.ts";
import { requireActor, requireGM } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { phrase, type Phrase } from "../../foundry/text.ts";
import type { Character } from "../people.ts";
import { isFamilyDecision, RESPECT_STEPS, respectObstacle, standingAfter } from "../rules/respect.ts";
import type { RespectStep } from "../rules/respect.ts";
import { causeOf } from "./cause.ts";
import { takeOutOfGame } from "./in-game.ts";
import { postEvent } from "./post-event.ts";

export const changeRespect = defineRequest({
  name: "mafia.changeRespect",
  payload: { actor: uuid, step: v.picklist(RESPECT_STEPS), reason: text() },
  plan({ payload: { actor, step, reason }, sender, changes }) {
    if (isFamilyDecision(step)) requireGM(sender);
    const character = requireActor(actor, "mafiaCharacter");
    const obstacle = respectObstacle(character.system, step);
    if (obstacle) throw new Refusal(`FAF.Mafia.Respect.Refusal.${obstacle}`, { name: character.name });

    planRespect(changes, character, step, causeOf(`FAF.Mafia.Respect.Title.${step}`, reason));
    postEvent(changes, character, {
      title: phrase(`FAF.Mafia.Respect.Title.${step}`),
      lines: [
        phrase(`FAF.Mafia.Respect.Text.${step}`),
        ...(reason ? [phrase("FAF.Mafia.Ties.quote", { reason })] : []),
      ],
      stamp: phrase(`FAF.Mafia.Respect.Stamp.${step}`),
    });
  },
});

export function planRespect(changes: Changes, character: Character, step: RespectStep, cause: Phrase): void {
  const { respected, status } = standingAfter(character.system, step);
  const entry = changes.toOwn(character, cause);
  if (step === "exile") takeOutOfGame(entry.relyOn("system.respected"), character, status);
  else
    entry
      .set("system.respected", respected)
      .set("system.suspectSince", respected ? null : Date.now(), { label: null });
}
