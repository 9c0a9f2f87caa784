import * as v from "valibot";
import { requireActor, requireGM } from "../../core/documents.ts";
import { phrase, type Phrase } from "../../core/i18n.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Changes } from "../../requests/changes.ts";
import { text, uuid } from "../../requests/payload.ts";
import { defineRequest } from "../../requests/request.ts";
import { requireApproved } from "../../table/data/application.ts";
import type { Character } from "../data/people.ts";
import {
  isFamilyDecision,
  RESPECT_STEPS,
  respectObstacle,
  standingAfter,
  type RespectStep,
} from "../rules/standing.ts";
import { causeOf, postEvent, takeOutOfGame } from "./events.ts";

export const changeRespect = defineRequest({
  name: "mafia.changeRespect",
  payload: { actor: uuid, step: v.picklist(RESPECT_STEPS), reason: text() },
  plan({ payload: { actor, step, reason }, sender, changes }) {
    if (isFamilyDecision(step)) requireGM(sender);
    const character = requireActor(actor, "mafiaCharacter");
    requireApproved(character);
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
